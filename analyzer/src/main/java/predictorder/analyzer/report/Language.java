package predictorder.analyzer.report;

/** The language of explanations. */
public enum Language {
    EN,
    ZH
}
