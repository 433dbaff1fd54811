package predictorder.cli.command;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.Options;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.terminal.CommandOutput;

/**
 * One run of a command, with everything that it takes from outside.
 *
 * @param options what the arguments ask of the analyzer
 */
public record Invocation(
        CommandArguments arguments, Options options, Format format, InputStream stdin, CommandOutput output) {
    /** The name of the program that {@code -e} gives. */
    static final String EVAL_NAME = "<eval>";

    /** The programs to work on: the code of {@code -e}, then the operands. */
    public List<Input> inputs() {
        return inputs(arguments.operands());
    }

    /** The same, for a command whose operands are not all files. */
    public List<Input> inputs(List<String> files) {
        List<Input> inputs = new ArrayList<>();
        for (String code : arguments.values(Option.EVAL)) {
            inputs.add(new Input.Code(EVAL_NAME, code));
        }
        if (files.indexOf("-") != files.lastIndexOf("-")) {
            throw new UsageException("cli.stdin-twice");
        }
        for (String file : files) {
            inputs.add(input(file));
        }
        if (inputs.isEmpty() && arguments.has(Option.STDIN_FILENAME)) {
            inputs.add(input("-"));
        }
        if (inputs.isEmpty()) {
            throw new UsageException("cli.no-input");
        }
        return inputs;
    }

    /** A file, or standard input for {@code -}. */
    public Input input(String file) {
        return file.equals("-") ? new Input.Stdin(stdin, arguments.value(Option.STDIN_FILENAME)) : new Input.Disk(file);
    }
}
