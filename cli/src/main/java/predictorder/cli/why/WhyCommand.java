package predictorder.cli.why;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;
import predictorder.cli.arguments.Format;
import predictorder.cli.arguments.Option;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.command.Batch;
import predictorder.cli.command.ExitStatus;
import predictorder.cli.command.FileJob;
import predictorder.cli.command.Invocation;
import predictorder.cli.json.JsonReport;
import predictorder.cli.terminal.Color;
import predictorder.cli.terminal.CommandOutput;

/** Why one line prints before another, or why a line prints when it does, or never. */
public final class WhyCommand implements FileJob {
    private final Invocation invocation;
    private final List<String> files;
    private final List<String> lines;

    public WhyCommand(Invocation invocation) {
        this.invocation = invocation;
        List<String> operands = invocation.arguments().operands();
        int fileCount = invocation.arguments().has(Option.EVAL) ? 0 : 1;
        if (operands.size() <= fileCount || operands.size() > fileCount + 2) {
            throw new UsageException("verdict.why-usage");
        }
        files = operands.subList(0, fileCount);
        lines = operands.subList(fileCount, operands.size());
    }

    public ExitStatus run() throws IOException {
        return Batch.run(invocation, invocation.inputs(files), this);
    }

    @Override
    public ExitStatus report(Source source, CommandOutput output) throws IOException {
        Explanation explanation =
                Analyzer.why(source, invocation.options(), lines.get(0), lines.size() > 1 ? lines.get(1) : null);
        Prediction prediction = explanation.prediction();
        if (invocation.format() == Format.JSON) {
            try (JsonReport report = new JsonReport(output.out(), prediction.file())) {
                writeJson(explanation, report);
            }
        } else if (prediction.verdict() == Prediction.Verdict.REJECTED) {
            for (Diagnostic diagnostic : prediction.diagnostics()) {
                output.errorScreen().diagnostic(diagnostic, prediction.sources());
            }
        } else if (explanation.verdict() == Explanation.Verdict.NOT_FOUND) {
            output.errorScreen().paragraph("predict-order: ", Color.PLAIN, explanation.reason());
        } else {
            new ExplanationText(output.screen(), prediction).write(explanation);
        }
        return switch (explanation.verdict()) {
            case ALWAYS, NEVER, DEPENDS -> ExitStatus.ANSWERED;
            case UNDECIDED -> ExitStatus.PARTIAL;
            case NOT_FOUND -> ExitStatus.BAD_INPUT;
        };
    }

    private static void writeJson(Explanation explanation, JsonReport report) throws IOException {
        JsonGenerator json = report.json();
        json.writeStringField("runtime", explanation.prediction().runtime().id());
        report.constant("verdict", explanation.verdict());
        json.writeStringField("reason", explanation.reason());
        json.writeArrayFieldStart("cases");
        for (Explanation.Case found : explanation.cases()) {
            json.writeStartObject();
            json.writeNumberField("order", found.order());
            report.conditions(found.when());
            json.writeStringField("text", found.text());
            json.writeStringField("rule", found.rule());
            report.strings("reasons", found.reasons());
            json.writeArrayFieldStart("chains");
            for (Explanation.Chain chain : found.chains()) {
                writeChain(chain, report);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
        report.diagnostics(explanation.prediction().diagnostics());
    }

    private static void writeChain(Explanation.Chain chain, JsonReport report) throws IOException {
        JsonGenerator json = report.json();
        json.writeStartObject();
        json.writeStringField("printed", chain.printed());
        json.writeArrayFieldStart("steps");
        for (Step step : chain.steps()) {
            report.step(step);
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
