package predictorder.cli.command;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.Options;
import predictorder.cli.arguments.Command;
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

    /** Checks the arguments, and reads the file that {@code --input} names. */
    public static Invocation of(CommandArguments arguments, InputStream stdin, CommandOutput output) {
        Options options = arguments.options();
        Format format = arguments.format();
        String file = arguments.value(Option.INPUT);
        if (file != null) {
            options = options.withLaunch(options.launch().withInput(programInput(file, arguments, stdin)));
        }
        return new Invocation(arguments, options, format, stdin, output);
    }

    private static byte[] programInput(String file, CommandArguments arguments, InputStream stdin) {
        boolean isStdinTaken = arguments.command() == Command.LSP
                || arguments.operands().contains("-")
                || arguments.values(Option.ANSWER_FILE).contains("-")
                || arguments.values(Option.ANSWER_SHEET).contains("-")
                || (arguments.has(Option.STDIN_FILENAME) && arguments.operands().isEmpty());
        if (file.equals("-") && isStdinTaken) {
            throw new UsageException("cli.stdin-twice");
        }
        try {
            return file.equals("-") ? new Input.Stdin(stdin, null).bytes() : new Input.Disk(file).bytes();
        } catch (UnreadableException e) {
            throw new UsageException("cli.bad-input", e.phrase());
        }
    }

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
