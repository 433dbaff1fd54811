package predictorder.cli.arguments;

import java.util.Locale;

/** The form that a report takes. */
public enum Format {
    TEXT,
    PLAIN,
    JSON,
    HTML,
    SARIF,
    CSV;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
