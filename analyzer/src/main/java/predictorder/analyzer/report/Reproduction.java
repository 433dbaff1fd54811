package predictorder.analyzer.report;

/**
 * A script that makes Node show one order, or the reason why there is none.
 *
 * @param text the CommonJS source to preload, or else a sentence
 */
public record Reproduction(Kind kind, String text) {
    public enum Kind {
        SCRIPT,
        /** The order needs more than a script can do. */
        DECLINED,
        /** The program does not parse, or has no such order or failing test. */
        NOT_FOUND
    }
}
