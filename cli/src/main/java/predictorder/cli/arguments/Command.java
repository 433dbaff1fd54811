package predictorder.cli.arguments;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Every command. Its help is the wording {@code help.<word>}. */
public enum Command {
    /** The command that runs when none is named. */
    PREDICT,
    CHECK,
    COMPARE,
    WHY,
    TEST,
    REPRODUCE,
    LSP,
    COMPLETION;

    /** The subcommand that this word names, if any. */
    public static @Nullable Command named(String word) {
        for (Command command : values()) {
            if (command != PREDICT && command.word().equals(word)) {
                return command;
            }
        }
        return null;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean readsPrograms() {
        return this != LSP && this != COMPLETION;
    }

    public boolean accepts(Option option) {
        return switch (option) {
            case ANSWER, ANSWER_FILE, ANSWER_SHEET, ANSWER_COLUMN, EXCERPT, FAIL_ON_SKIP -> this == CHECK;
            case ORDER -> this == PREDICT || this == REPRODUCE;
            case TEST -> this == REPRODUCE;
            case ASK -> this == PREDICT;
            case FAIL_ON_RACE -> this == PREDICT || this == CHECK;
            case SHOW_PACKAGES -> this == PREDICT || this == WHY;
            case STDIO -> this == LSP;
            case RUNTIME, LANG, MAX_ORDERS, MAX_STEPS, SLOWDOWN, ASSUME_DEFINED, ROOT -> this != COMPLETION;
            case ENV, ARG, INPUT, READ_FILES -> this != COMPLETION;
            case MODULE, COMMONJS -> readsPrograms();
            case EVAL, FORMAT, JSON, NO_TRACE, CLICK, STDIN_FILENAME -> readsPrograms() && this != REPRODUCE;
        };
    }

    List<Format> formats() {
        return switch (this) {
            case PREDICT -> List.of(Format.TEXT, Format.PLAIN, Format.JSON, Format.HTML, Format.SARIF);
            case CHECK -> List.of(Format.TEXT, Format.JSON, Format.CSV);
            case TEST -> List.of(Format.TEXT, Format.JSON, Format.SARIF);
            default -> List.of(Format.TEXT, Format.JSON);
        };
    }
}
