package predictorder.cli.command;

import predictorder.analyzer.report.Phrase;

/** An {@link Input} cannot be read. */
public final class UnreadableException extends Exception {
    private final transient Phrase phrase;

    UnreadableException(String key, Object... arguments) {
        super(key);
        phrase = Phrase.of(key, arguments);
    }

    /** A whole sentence, which names the file. */
    public Phrase phrase() {
        return phrase;
    }
}
