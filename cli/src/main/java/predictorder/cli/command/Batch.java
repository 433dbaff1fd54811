package predictorder.cli.command;

import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import predictorder.analyzer.report.SearchProgress;
import predictorder.analyzer.report.Wording;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.json.JsonReport;
import predictorder.cli.terminal.CommandOutput;

/** Runs a job on each input, and writes the reports one after another. */
public final class Batch {
    private final Invocation invocation;
    private final FileJob job;
    private boolean needsGap;

    private Batch(Invocation invocation, FileJob job) {
        this.invocation = invocation;
        this.job = job;
    }

    public static ExitStatus run(Invocation invocation, List<Input> inputs, FileJob job) throws IOException {
        if (inputs.size() != 1) {
            return run(invocation, inputs, job, ProgressBar.NONE);
        }
        ProgressBar bar = ProgressBar.onTerminal(invocation.output());
        SearchProgress.watch(
                bar == ProgressBar.NONE
                        ? null
                        : new SearchBar(bar, Wording.of(invocation.options().language()), System::nanoTime));
        return new Batch(invocation, job).report(inputs.get(0), invocation.output());
    }

    public static ExitStatus run(Invocation invocation, List<Input> inputs, FileJob job, ProgressBar progress)
            throws IOException {
        Batch batch = new Batch(invocation, job);
        return Workers.run(inputs, invocation.output(), progress, batch::reportInMemory, batch::write);
    }

    private record Finished(ExitStatus status, CharArrayWriter out, CharArrayWriter err) {}

    private ExitStatus write(Finished finished) throws IOException {
        CommandOutput output = invocation.output();
        if (invocation.format() == Format.TEXT && finished.out().size() > 0) {
            output.out().write(needsGap ? "\n" : "");
            needsGap = true;
        }
        finished.out().writeTo(output.out());
        output.relayErrors(finished.err().toString());
        return finished.status();
    }

    private Finished reportInMemory(Input input) throws IOException {
        CharArrayWriter out = new CharArrayWriter();
        CharArrayWriter err = new CharArrayWriter();
        return new Finished(report(input, invocation.output().into(out, err)), out, err);
    }

    private ExitStatus report(Input input, CommandOutput output) throws IOException {
        try {
            return job.report(input.read(), output);
        } catch (UsageException | UncheckedIOException e) {
            throw e;
        } catch (UnreadableException | RuntimeException | VirtualMachineError | AssertionError e) {
            return reject(Mishap.of(input, e, output.err()), output);
        }
    }

    /** A reader of JSON still gets one object for each file. */
    private ExitStatus reject(Mishap mishap, CommandOutput output) throws IOException {
        output.complain(mishap.problem());
        if (invocation.format() == Format.JSON) {
            try (JsonReport report = new JsonReport(output.out(), mishap.file())) {
                report.prediction(mishap.asPrediction(invocation.options()));
            }
        }
        return ExitStatus.BAD_INPUT;
    }
}
