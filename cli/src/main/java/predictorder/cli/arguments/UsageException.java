package predictorder.cli.arguments;

import predictorder.analyzer.report.Phrase;

/** The command line asks for something that cannot be done. It ends the run with status 2. */
public final class UsageException extends RuntimeException {
    private final transient Phrase phrase;

    public UsageException(String key, Object... arguments) {
        super(key);
        phrase = Phrase.of(key, arguments);
    }

    public Phrase phrase() {
        return phrase;
    }
}
