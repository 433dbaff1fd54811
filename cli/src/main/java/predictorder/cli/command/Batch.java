package predictorder.cli.command;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Certainty;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.json.JsonReport;
import predictorder.cli.terminal.CommandOutput;

/** Runs a job on each input, on all cores, and writes the reports in the order of the inputs as they finish. */
public final class Batch {
    /** How far the workers may run ahead of the writer. This bounds the reports that are held in memory. */
    private static final int REPORTS_PER_WORKER = 8;

    private final Invocation invocation;
    private final FileJob job;

    private Batch(Invocation invocation, FileJob job) {
        this.invocation = invocation;
        this.job = job;
    }

    public static ExitStatus run(Invocation invocation, List<Input> inputs, FileJob job) throws IOException {
        Batch batch = new Batch(invocation, job);
        return inputs.size() == 1 ? batch.report(inputs.get(0), invocation.output()) : batch.reportAll(inputs);
    }

    private record Finished(ExitStatus status, String out, String err) {}

    private ExitStatus reportAll(List<Input> inputs) throws IOException {
        int workers = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(workers, Analyzer::newThread);
        try {
            CommandOutput output = invocation.output();
            Deque<Future<Finished>> running = new ArrayDeque<>();
            Iterator<Input> waiting = inputs.iterator();
            ExitStatus status = ExitStatus.ANSWERED;
            boolean needsGap = false;
            while (waiting.hasNext() || !running.isEmpty()) {
                while (waiting.hasNext() && running.size() < workers * REPORTS_PER_WORKER) {
                    Input input = waiting.next();
                    running.add(pool.submit(() -> reportInMemory(input)));
                }
                Finished finished = running.remove().get();
                if (invocation.format() == Format.TEXT && !finished.out().isEmpty()) {
                    output.out().write(needsGap ? "\n" : "");
                    needsGap = true;
                }
                output.out().write(finished.out());
                output.err().write(finished.err());
                output.flush();
                status = status.and(finished.status());
            }
            return status;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof UsageException usage ? usage : new IllegalStateException(e);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        } finally {
            pool.shutdownNow();
        }
    }

    private Finished reportInMemory(Input input) throws IOException {
        CommandOutput real = invocation.output();
        CommandOutput buffer =
                new CommandOutput(new StringWriter(), new StringWriter(), real.wording(), real.colored());
        return new Finished(
                report(input, buffer), buffer.out().toString(), buffer.err().toString());
    }

    private ExitStatus report(Input input, CommandOutput output) throws IOException {
        try {
            return job.report(input.read(), output);
        } catch (UnreadableException e) {
            return reject(input, "unreadable-file", e.phrase(), output);
        } catch (UsageException | UncheckedIOException e) {
            throw e;
        } catch (OutOfMemoryError e) {
            return reject(input, "out-of-memory", Phrase.of("cli.out-of-memory", input.name()), output);
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            if (System.getenv("PREDICT_ORDER_DEBUG") != null) {
                e.printStackTrace(new PrintWriter(output.err()));
            }
            return reject(input, "internal-error", Phrase.of("cli.internal-error", input.name(), e.toString()), output);
        }
    }

    /** A reader of JSON still gets one object for each file. */
    private ExitStatus reject(Input input, String code, Phrase problem, CommandOutput output) throws IOException {
        output.complain(problem);
        if (invocation.format() == Format.JSON) {
            Diagnostic diagnostic = new Diagnostic(
                    code, Diagnostic.Severity.ERROR, output.wording().text(problem), null);
            JsRuntime runtime = Objects.requireNonNullElse(invocation.options().runtime(), JsRuntime.NODE);
            try (JsonReport report = new JsonReport(output.out(), input.name())) {
                report.prediction(new Prediction(
                        input.name(),
                        runtime,
                        EntryKind.SCRIPT,
                        Prediction.Verdict.REJECTED,
                        Certainty.NONE,
                        List.of(),
                        null,
                        List.of(),
                        List.of(diagnostic),
                        List.of()));
            }
        }
        return ExitStatus.BAD_INPUT;
    }
}
