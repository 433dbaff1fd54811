package predictorder.cli.compare;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.cli.json.JsonReport;

/** The form that docs/schemas/compare.schema.json describes. */
final class ComparisonJson {
    private ComparisonJson() {}

    static void write(Writer out, RuntimeComparison comparison) throws IOException {
        try (JsonReport report = new JsonReport(out, comparison.file())) {
            report.constant("verdict", comparison.verdict());
            report.json().writeArrayFieldStart("columns");
            for (RuntimeComparison.Column column : comparison.columns()) {
                write(report, column);
            }
            report.json().writeEndArray();
            report.json().writeArrayFieldStart("differences");
            for (RuntimeComparison.Difference difference : comparison.differences()) {
                write(report, difference);
            }
            report.json().writeEndArray();
            report.strings("leftOut", comparison.leftOut());
            report.diagnostics(comparison.diagnostics());
        }
    }

    private static void write(JsonReport report, RuntimeComparison.Column column) throws IOException {
        JsonGenerator json = report.json();
        json.writeStartObject();
        json.writeArrayFieldStart("settings");
        for (RuntimeComparison.Setting setting : column.settings()) {
            json.writeStartObject();
            json.writeStringField("runtime", setting.runtime().id());
            report.constant("entry", setting.entry());
            json.writeEndObject();
        }
        json.writeEndArray();
        report.prediction(column.prediction());
        json.writeEndObject();
    }

    private static void write(JsonReport report, RuntimeComparison.Difference difference) throws IOException {
        JsonGenerator json = report.json();
        json.writeStartObject();
        json.writeNumberField("column", difference.column());
        json.writeNumberField("against", difference.against());
        json.writeNumberField("entry", difference.entry());
        report.place("at", difference.at());
        json.writeStringField("summary", difference.summary());
        json.writeStringField("rule", difference.rule());
        json.writeStringField("reason", difference.reason());
        Integer since = difference.since();
        json.writeStringField(
                "since", since == null ? null : JsRuntime.node(since).id());
        json.writeEndObject();
    }
}
