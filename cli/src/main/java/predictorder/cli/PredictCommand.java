package predictorder.cli;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Stream;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.FileJob;
import predictorder.cli.command.Input;
import predictorder.cli.command.Invocation;
import predictorder.cli.folder.FolderSearch;
import predictorder.cli.html.AskCommand;
import predictorder.cli.html.StepperPage;
import predictorder.cli.json.JsonReport;
import predictorder.cli.terminal.CommandOutput;
import predictorder.cli.text.TextReport;

/** The default command: what each program prints, in which order, and why. */
public final class PredictCommand implements FileJob {
    private final Invocation invocation;
    final BiFunction<Source, Options, Prediction> predictor = Analyzer.forBatch();

    public PredictCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    public ExitStatus run() throws IOException {
        if (invocation.arguments().has(Option.ASK)) {
            return new AskCommand(invocation).run();
        }
        List<Input> inputs = invocation.inputs();
        for (Input input : inputs) {
            if (invocation.format() == Format.SARIF || FolderSearch.isFolder(input)) {
                return new SurveyCommand(invocation, inputs).run();
            }
        }
        if (invocation.format() == Format.HTML && inputs.size() > 1) {
            throw new UsageException("cli.one-page");
        }
        return Batch.run(invocation, inputs, this);
    }

    @Override
    public ExitStatus report(Source source, CommandOutput output) throws IOException {
        return report(source, options(), output);
    }

    ExitStatus report(Source source, Options options, CommandOutput output) throws IOException {
        Prediction prediction = predictor.apply(source, options);
        int order = invocation.arguments().order();
        boolean rejected = prediction.verdict() == Prediction.Verdict.REJECTED;
        if (!rejected && order > prediction.orders().size()) {
            output.complain(Phrase.of(
                    "cli.no-such-order",
                    source.name(),
                    order,
                    prediction.orders().size()));
            if (invocation.format() == Format.JSON) {
                writeJson(prediction, output);
            }
            return ExitStatus.BAD_INPUT;
        }
        if (invocation.format() == Format.JSON) {
            writeJson(prediction, output);
        } else if (rejected) {
            for (Diagnostic diagnostic : prediction.diagnostics()) {
                output.errorScreen().diagnostic(diagnostic, prediction.sources());
            }
        } else if (invocation.format() == Format.TEXT) {
            new TextReport(output.screen(), prediction, Math.max(order, 1) - 1).write();
        } else if (invocation.format() == Format.HTML) {
            StepperPage.write(output.out(), output.wording(), prediction, Math.max(order, 1) - 1);
        } else {
            writePlain(prediction, prediction.orders().get(Math.max(order, 1) - 1), output);
        }
        return statusOf(prediction, invocation);
    }

    static ExitStatus statusOf(Prediction prediction, Invocation invocation) {
        return invocation.arguments().has(Option.FAIL_ON_RACE) ? raceStatus(prediction) : ExitStatus.of(prediction);
    }

    private Options options() {
        Options options = invocation.options();
        return switch (invocation.format()) {
            case PLAIN, SARIF -> options.withTracedOrder(Options.TRACE_NONE);
            case HTML -> options.withTracedOrder(Options.TRACE_ALL);
            case TEXT, JSON, CSV -> options;
        };
    }

    private static void writeJson(Prediction prediction, CommandOutput output) throws IOException {
        try (JsonReport report = new JsonReport(output.out(), prediction.file())) {
            report.prediction(prediction);
        }
    }

    /** Standard output is what a real run prints, so the reasons for a partial answer go to standard error. */
    private static void writePlain(Prediction prediction, Order order, CommandOutput output) throws IOException {
        for (OutputEntry entry : order.output()) {
            if (entry.stream() == Stream.STDOUT) {
                output.out().append(entry.text()).append(entry.endsLine() ? "\n" : "");
            }
        }
        if (ExitStatus.of(prediction) == ExitStatus.PARTIAL) {
            output.complain(Phrase.of("cli.partial", prediction.file()));
            for (Diagnostic diagnostic : prediction.diagnostics()) {
                output.errorScreen().diagnostic(diagnostic, prediction.sources());
            }
        }
    }

    /** Passes only when a race has been ruled out or silenced, for every part of the program. */
    private static ExitStatus raceStatus(Prediction prediction) {
        if (prediction.certainty().reportsRace()
                || prediction.diagnostics().stream().anyMatch(Diagnostic::isSilentRace)) {
            return ExitStatus.FAILED;
        }
        return ExitStatus.of(prediction)
                .and(prediction.certainty().rulesOutRace() ? ExitStatus.ANSWERED : ExitStatus.PARTIAL);
    }
}
