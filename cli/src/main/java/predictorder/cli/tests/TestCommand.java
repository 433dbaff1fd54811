package predictorder.cli.tests;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explain.tests.TestFindings;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.report.TestReport.Verdict;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.Input;
import predictorder.cli.command.Invocation;
import predictorder.cli.command.Mishap;
import predictorder.cli.command.ProgressBar;
import predictorder.cli.command.UnreadableException;
import predictorder.cli.command.Workers;
import predictorder.cli.folder.FolderSearch;
import predictorder.cli.sarif.SarifLog;
import predictorder.cli.terminal.CommandOutput;

/** {@code test}: whether each test passes on every order, on none, or only on some. */
public final class TestCommand {
    private final Invocation invocation;
    private final List<Input> operands;
    private final FolderSearch search;
    private final List<TestReport> written = new ArrayList<>();
    private @Nullable SarifLog sarif;

    public TestCommand(Invocation invocation) {
        this.invocation = invocation;
        this.operands = invocation.inputs();
        this.search = new FolderSearch(operands);
    }

    public ExitStatus run() throws IOException {
        JsRuntime runtime = invocation.options().runtime();
        if (runtime != null && !runtime.isNode()) {
            throw new UsageException("verdicts.needs-node", runtime.id());
        }
        CommandOutput output = invocation.output();
        sarif = invocation.format() == Format.SARIF ? new SarifLog(output, operands) : null;
        ProgressBar progress = search.programs().size() > 1 ? ProgressBar.onTerminal(output) : ProgressBar.NONE;
        ExitStatus status = Workers.run(search.programs(), output, progress, this::judge, this::write);
        if (sarif != null) {
            sarif.finish();
        } else if (invocation.format() == Format.TEXT && written.size() > 1) {
            output.screen().blankLine();
            TestText.writeTotals(output.screen(), written);
        }
        if (written.isEmpty() && status == ExitStatus.ANSWERED) {
            output.complain(Phrase.of("verdicts.none-found", operands.get(0).name()));
            return ExitStatus.BAD_INPUT;
        }
        return status;
    }

    /** Empty for a file that was found in a folder and holds no tests. */
    private Optional<TestReport> judge(Input input) {
        Path root = search.rootOf(input.name());
        Options options =
                invocation.options().root() == null ? invocation.options().withRoot(root) : invocation.options();
        try {
            Source source = input.read();
            return root != null && !Analyzer.hasTests(source, options)
                    ? Optional.empty()
                    : Optional.of(Analyzer.judgeTests(source, options));
        } catch (UnreadableException | RuntimeException | VirtualMachineError | AssertionError e) {
            Prediction none = Mishap.of(input, e, invocation.output().err()).asPrediction(options);
            return Optional.of(new TestReport(
                    none.file(), null, none.runtime(), List.of(), List.of(), none.diagnostics(), List.of()));
        }
    }

    private ExitStatus write(Optional<TestReport> judged) throws IOException {
        if (judged.isEmpty()) {
            return ExitStatus.ANSWERED;
        }
        TestReport report = judged.get();
        CommandOutput output = invocation.output();
        if (sarif != null) {
            sarif.add(SarifLog.placed(TestFindings.of(report, output.wording()), report.file(), report.sources()));
        } else if (invocation.format() == Format.JSON) {
            TestJson.write(output.out(), report);
        } else if (report.runner() == null) {
            CommandOutput log = output.inMemory();
            report.diagnostics().forEach(diagnostic -> log.errorScreen().diagnostic(diagnostic, report.sources()));
            output.relayErrors(log.err().toString());
        } else {
            output.out().write(written.isEmpty() ? "" : "\n");
            new TestText(output.screen(), report).write();
        }
        if (report.runner() != null) {
            written.add(new TestReport(
                    report.file(), report.runner(), report.runtime(), report.tests(), List.of(), List.of(), List.of()));
        }
        return statusOf(report);
    }

    private static ExitStatus statusOf(TestReport report) {
        if (report.runner() == null) {
            return ExitStatus.BAD_INPUT;
        } else if (report.count(Verdict.FAILS) + report.count(Verdict.FLAKY) > 0
                || has(report, Diagnostic.Severity.ERROR)) {
            return ExitStatus.FAILED;
        }
        return report.count(Verdict.UNDECIDED) > 0 || has(report, Diagnostic.Severity.WARNING)
                ? ExitStatus.PARTIAL
                : ExitStatus.ANSWERED;
    }

    private static boolean has(TestReport report, Diagnostic.Severity severity) {
        return report.diagnostics().stream().anyMatch(diagnostic -> diagnostic.severity() == severity);
    }
}
