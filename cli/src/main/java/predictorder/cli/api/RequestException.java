package predictorder.cli.api;

import predictorder.analyzer.report.Phrase;

/** A request that cannot be answered as it stands. */
final class RequestException extends RuntimeException {
    private final String field;
    private final transient Phrase phrase;

    /** {@code field} is a path such as {@code options.runtime}, or empty for the request as a whole. */
    RequestException(String field, Phrase phrase) {
        super(phrase.key());
        this.field = field;
        this.phrase = phrase;
    }

    String field() {
        return field;
    }

    Phrase phrase() {
        return phrase;
    }
}
