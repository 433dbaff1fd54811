package predictorder.cli.arguments;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every option of the command line. Its help is the wording {@code help.<long name>}. */
public enum Option {
    EVAL("CODE", "-e", "--eval"),
    ANSWER("TEXT", "--answer"),
    ANSWER_FILE("FILE", "--answer-file"),
    ANSWER_SHEET("FILE", "--answer-sheet"),
    ANSWER_COLUMN("NAME", "--answer-column"),
    EXCERPT(null, "--excerpt"),
    RUNTIME("R", "-r", "--runtime"),
    MODULE(null, "--module"),
    COMMONJS(null, "--commonjs"),
    FORMAT("FORMAT", "--format"),
    JSON(null, "--json"),
    NO_TRACE(null, "--no-trace"),
    ASK(null, "--ask"),
    SHOW_PACKAGES(null, "--show-packages"),
    ORDER("N", "--order"),
    TEST("NAME", "--test"),
    LANG("LANG", "--lang"),
    MAX_ORDERS("N", "--max-orders"),
    MAX_STEPS("N", "--max-steps"),
    SLOWDOWN("X", "--slowdown"),
    CLICK("SELECTOR", "--click"),
    ASSUME_DEFINED(null, "--assume-defined"),
    ENV("NAME=VALUE", "--env"),
    ARG("TEXT", "--arg"),
    INPUT("FILE", "--input"),
    READ_FILES(null, "--read-files"),
    STDIN_FILENAME("PATH", "--stdin-filename"),
    ROOT("DIR", "--root"),
    FAIL_ON_RACE(null, "--fail-on-race"),
    FAIL_ON_SKIP(null, "--fail-on-skip"),
    STDIO(null, "--stdio");

    private final @Nullable String valueLabel;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> names;

    Option(@Nullable String valueLabel, String... names) {
        this.valueLabel = valueLabel;
        this.names = List.of(names);
    }

    /** What the help calls the value, or null for a flag. */
    @Nullable
    String valueLabel() {
        return valueLabel;
    }

    public boolean isFlag() {
        return valueLabel == null;
    }

    List<String> names() {
        return names;
    }

    public String longName() {
        return names.get(names.size() - 1);
    }
}
