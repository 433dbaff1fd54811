package predictorder.cli.reproduce;

import java.io.IOException;
import java.util.List;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Reproduction;
import predictorder.analyzer.report.Source;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.FileJob;
import predictorder.cli.command.Invocation;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.CommandOutput;

/** {@code reproduce}: prints a script that makes real Node show one order, or fail one test. */
public final class ReproduceCommand implements FileJob {
    private final Invocation invocation;

    public ReproduceCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    public ExitStatus run() throws IOException {
        CommandArguments arguments = invocation.arguments();
        List<String> files = arguments.operands();
        if (files.size() != 1
                || files.contains("-")
                || arguments.has(Option.ORDER) == arguments.has(Option.TEST)
                || arguments.order() == Options.TRACE_ALL) {
            throw new UsageException("cli.reproduce-usage");
        }
        return Batch.run(invocation, invocation.inputs(), this);
    }

    @Override
    public ExitStatus report(Source source, CommandOutput output) throws IOException {
        String test = invocation.arguments().value(Option.TEST);
        Options options = invocation.options();
        Reproduction found = test == null
                ? Analyzer.reproduceOrder(
                        source, options, invocation.arguments().order())
                : Analyzer.reproduceFailure(source, options, test);
        if (found.kind() == Reproduction.Kind.SCRIPT) {
            output.out().write(found.text());
            return ExitStatus.ANSWERED;
        }
        output.errorScreen().paragraph("predict-order: ", Color.PLAIN, found.text());
        return found.kind() == Reproduction.Kind.DECLINED ? ExitStatus.PARTIAL : ExitStatus.BAD_INPUT;
    }
}
