package predictorder.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Wording;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.FullCommandLine;
import predictorder.cli.arguments.PlainCommandLine;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.check.CheckCommand;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.Invocation;
import predictorder.cli.compare.CompareCommand;
import predictorder.cli.lsp.EditorServer;
import predictorder.cli.reproduce.ReproduceCommand;
import predictorder.cli.terminal.CommandOutput;
import predictorder.cli.tests.TestCommand;
import predictorder.cli.why.WhyCommand;

/** One run of the command line. */
public final class Main implements Runnable {
    /** What a shell reports for a program that SIGPIPE ended. */
    private static final int CLOSED_PIPE = 141;

    private final List<String> words;
    private final InputStream stdin;
    private final OutputStream stdout;
    private final OutputStream stderr;
    private final boolean colored;
    private int status = ExitStatus.BAD_INPUT.code();

    Main(List<String> words, InputStream stdin, OutputStream stdout, OutputStream stderr, boolean colored) {
        this.words = words;
        this.stdin = stdin;
        this.stdout = stdout;
        this.stderr = stderr;
        this.colored = colored;
    }

    public static void main(String[] words) throws InterruptedException {
        HeadStart.beginFor(words.length == 0 ? "" : words[0]);
        // System.out would hide a closed pipe, and encode by the locale.
        System.exit(statusOf(List.of(words), System.in, new FileOutputStream(FileDescriptor.out), System.err));
    }

    /** Runs the command on these streams, and returns its exit status. */
    public static int statusOf(List<String> words, InputStream stdin, OutputStream stdout, OutputStream stderr)
            throws InterruptedException {
        return new Main(words, stdin, stdout, stderr, wantsColor()).execute();
    }

    private static boolean wantsColor() {
        if (!Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()) {
            return false;
        }
        String forced = System.getenv("FORCE_COLOR");
        // The launcher sets the property, since Java cannot tell whether standard output alone is a terminal.
        return forced != null ? !forced.equals("0") : Boolean.getBoolean("predictorder.color");
    }

    /** Runs on a thread that the analyzer can use as it is, and returns the exit status. */
    int execute() throws InterruptedException {
        Thread thread = Analyzer.newThread(this);
        thread.start();
        thread.join();
        return status;
    }

    @Override
    public void run() {
        try {
            status = interpret(CommandOutput.utf8(stdout), CommandOutput.utf8(stderr))
                    .code();
        } catch (IOException e) {
            status = failedToWrite(e);
        } catch (UncheckedIOException e) {
            status = failedToWrite(Objects.requireNonNull(e.getCause()));
        }
    }

    private int failedToWrite(IOException failure) {
        String reason = String.valueOf(failure.getMessage());
        if (reason.contains("pipe")) {
            return CLOSED_PIPE;
        }
        new PrintStream(stderr, true, StandardCharsets.UTF_8).println("predict-order: " + reason);
        return ExitStatus.BAD_INPUT.code();
    }

    private ExitStatus interpret(Writer out, Writer err) throws IOException {
        CommandArguments arguments = PlainCommandLine.read(words);
        try {
            if (arguments == null) {
                arguments = FullCommandLine.read(words, out);
            }
            if (arguments == null) {
                return ExitStatus.ANSWERED;
            }
            CommandOutput output = new CommandOutput(out, err, Wording.of(arguments.language()), colored);
            return dispatch(Invocation.of(arguments, stdin, output));
        } catch (UsageException e) {
            Language language = arguments == null ? CommandArguments.languageOfLocale() : arguments.language();
            CommandOutput output = new CommandOutput(out, err, Wording.of(language), colored);
            output.complain(e.phrase());
            output.errorScreen().line(output.wording().text("cli.see-help"));
            return ExitStatus.BAD_INPUT;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private ExitStatus dispatch(Invocation invocation) throws IOException {
        return switch (invocation.arguments().command()) {
            case PREDICT -> new PredictCommand(invocation).run();
            case CHECK -> new CheckCommand(invocation).run();
            case COMPARE -> new CompareCommand(invocation).run();
            case WHY -> new WhyCommand(invocation).run();
            case TEST -> new TestCommand(invocation).run();
            case REPRODUCE -> new ReproduceCommand(invocation).run();
            case LSP ->
                EditorServer.serve(invocation.options(), stdin, stdout) ? ExitStatus.ANSWERED : ExitStatus.FAILED;
            case COMPLETION -> {
                invocation.output().out().write(FullCommandLine.completionScript());
                yield ExitStatus.ANSWERED;
            }
        };
    }
}
