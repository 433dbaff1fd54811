package predictorder.cli.tests;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.TestReport;
import predictorder.cli.json.JsonReport;

/** A file's verdicts as JSON; see docs/schemas/test.schema.json. */
final class TestJson {
    private TestJson() {}

    static void write(Writer out, TestReport tests) throws IOException {
        try (JsonReport report = new JsonReport(out, tests.file())) {
            JsonGenerator json = report.json();
            json.writeStringField("runner", tests.runner());
            json.writeStringField("runtime", tests.runtime().id());
            json.writeArrayFieldStart("tests");
            for (TestReport.Test test : tests.tests()) {
                test(report, test);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("assumptions");
            for (Assumption assumption : tests.assumptions()) {
                placedText(report, assumption.text(), assumption.at());
            }
            json.writeEndArray();
            report.diagnostics(tests.diagnostics());
        }
    }

    private static void test(JsonReport report, TestReport.Test test) throws IOException {
        JsonGenerator json = report.json();
        json.writeStartObject();
        json.writeStringField("name", test.name());
        report.constant("verdict", test.verdict());
        report.place("at", test.at());
        if (test.failure() != null) {
            failure(report, test.failure());
        }
        if (test.reason() != null) {
            json.writeFieldName("reason");
            placedText(report, test.reason().text(), test.reason().at());
        }
        json.writeEndObject();
    }

    private static void failure(JsonReport report, TestReport.Failure failure) throws IOException {
        JsonGenerator json = report.json();
        json.writeObjectFieldStart("failure");
        json.writeStringField("message", failure.message());
        report.place("at", failure.at());
        if (failure.expected() != null) {
            json.writeStringField("expected", failure.expected());
            json.writeStringField("actual", failure.actual());
        }
        report.conditions(failure.when());
        json.writeArrayFieldStart("race");
        for (QueuedJob job : failure.race()) {
            placedText(report, job.label(), job.at());
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void placedText(JsonReport report, String text, @Nullable Place at) throws IOException {
        report.json().writeStartObject();
        report.json().writeStringField("text", text);
        report.place("at", at);
        report.json().writeEndObject();
    }
}
