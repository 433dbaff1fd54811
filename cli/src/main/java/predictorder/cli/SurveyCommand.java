package predictorder.cli;

import java.io.IOException;
import java.util.List;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.Input;
import predictorder.cli.command.Invocation;
import predictorder.cli.command.Mishap;
import predictorder.cli.command.Overview;
import predictorder.cli.command.ProgressBar;
import predictorder.cli.command.UnreadableException;
import predictorder.cli.command.Workers;
import predictorder.cli.folder.FolderReport;
import predictorder.cli.folder.FolderSearch;
import predictorder.cli.sarif.SarifLog;
import predictorder.cli.terminal.CommandOutput;

/** The default command on folders, or with SARIF as the format: one report on all the programs. */
final class SurveyCommand {
    private final Invocation invocation;
    private final List<Input> operands;
    private final FolderSearch search;
    private final PredictCommand single;

    private record Surveyed<T>(T summary, ExitStatus status, String log) {}

    SurveyCommand(Invocation invocation, List<Input> operands) {
        this.invocation = invocation;
        this.operands = operands;
        this.single = new PredictCommand(invocation);
        this.search = new FolderSearch(operands);
    }

    ExitStatus run() throws IOException {
        Format format = invocation.format();
        if (invocation.arguments().has(Option.ORDER) && format != Format.JSON) {
            throw new UsageException(
                    "cli.conflict",
                    "--order",
                    format == Format.SARIF ? "--format sarif" : Phrase.of("folder.a-folder"));
        }
        CommandOutput output = invocation.output();
        ProgressBar progress = ProgressBar.onTerminal(output);
        return switch (format) {
            case TEXT -> survey(new FolderReport(output, search.programs()), progress);
            case SARIF -> survey(new SarifLog(output, operands), progress);
            case JSON -> Batch.run(invocation, search.programs(), this::reportJson, progress);
            case PLAIN, HTML, CSV ->
                throw new UsageException("cli.conflict", "--format " + format.id(), Phrase.of("folder.a-folder"));
        };
    }

    private ExitStatus reportJson(Source source, CommandOutput output) throws IOException {
        return single.report(source, optionsFor(source.name()), output);
    }

    private <T> ExitStatus survey(Overview<T> overview, ProgressBar progress) throws IOException {
        CommandOutput output = invocation.output();
        ExitStatus status =
                Workers.run(search.programs(), output, progress, input -> examine(input, overview), surveyed -> {
                    overview.add(surveyed.summary());
                    output.relayErrors(surveyed.log());
                    return surveyed.status();
                });
        overview.finish();
        return status;
    }

    private <T> Surveyed<T> examine(Input input, Overview<T> overview) {
        Options options = optionsFor(input.name()).withTracedOrder(Options.TRACE_NONE);
        try {
            Prediction prediction = single.predictor.apply(input.read(), options);
            return new Surveyed<>(overview.summarize(prediction), PredictCommand.statusOf(prediction, invocation), "");
        } catch (UnreadableException | RuntimeException | VirtualMachineError | AssertionError e) {
            CommandOutput log = invocation.output().inMemory();
            Mishap mishap = Mishap.of(input, e, log.err());
            if (invocation.format() == Format.SARIF) {
                log.complain(mishap.problem());
            }
            return new Surveyed<>(
                    overview.summarize(mishap.asPrediction(options)),
                    ExitStatus.BAD_INPUT,
                    log.err().toString());
        }
    }

    private Options optionsFor(String program) {
        Options options = invocation.options();
        return options.root() == null ? options.withRoot(search.rootOf(program)) : options;
    }
}
