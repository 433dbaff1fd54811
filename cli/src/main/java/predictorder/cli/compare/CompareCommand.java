package predictorder.cli.compare;

import java.io.IOException;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.Format;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.FileJob;
import predictorder.cli.command.Invocation;
import predictorder.cli.terminal.CommandOutput;

/** Runtimes side by side. A difference between them is an answer like any other, so it exits with 0. */
public final class CompareCommand implements FileJob {
    private final Invocation invocation;

    public CompareCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    public ExitStatus run() throws IOException {
        return Batch.run(invocation, invocation.inputs(), this);
    }

    @Override
    public ExitStatus report(Source source, CommandOutput output) throws IOException {
        RuntimeComparison comparison = Analyzer.compare(
                source, invocation.options(), invocation.arguments().runtimes());
        boolean rejected = comparison.verdict() == RuntimeComparison.Verdict.REJECTED;
        if (invocation.format() == Format.JSON) {
            ComparisonJson.write(output.out(), comparison);
        } else if (rejected) {
            for (Diagnostic diagnostic : comparison.diagnostics()) {
                output.errorScreen().diagnostic(diagnostic, comparison.sources());
            }
        } else {
            new ComparisonText(output.screen(), comparison).write();
        }
        ExitStatus status = rejected
                ? ExitStatus.BAD_INPUT
                : comparison.verdict() == RuntimeComparison.Verdict.UNDECIDED
                        ? ExitStatus.PARTIAL
                        : ExitStatus.ANSWERED;
        for (RuntimeComparison.Column column : comparison.columns()) {
            status = status.and(ExitStatus.of(column.prediction()));
        }
        return status;
    }
}
