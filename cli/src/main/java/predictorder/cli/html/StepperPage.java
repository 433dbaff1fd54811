package predictorder.cli.html;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.cli.json.JsonReport;
import predictorder.cli.text.TextReport;
import predictorder.grammar.syntax.SourceFile;

/** Writes one self-contained page: the JSON report, the sources, the page's words, and a script that replays them. */
public final class StepperPage {
    /** Past this many steps the later orders lose their traces, so that the page still opens at once. */
    private static final int MOST_STEPS = 50_000;

    private static final int MOST_UNTRACED_ENTRIES = 200;

    private StepperPage() {}

    /** {@code first} is the index of the order that the page opens on. */
    public static void write(Writer out, Wording wording, Prediction prediction, int first) throws IOException {
        Writer data = new StringWriter();
        try (JsonReport report = new JsonReport(data, prediction.file())) {
            report.nameUnknownsIn(wording);
            JsonGenerator json = report.json();
            json.writeStringField("runtime", prediction.runtime().id());
            json.writeBooleanField("allOrdersListed", prediction.allOrdersListed());
            report.orders(trimmed(prediction.orders(), first));
            report.assumptions(prediction);
            report.diagnostics(prediction.diagnostics());
            json.writeNumberField("firstOrder", first);
            json.writeStringField("headline", TextReport.headline(wording, prediction));
            report.strings(
                    "endings",
                    prediction.orders().stream()
                            .map(order -> TextReport.ending(wording, prediction, order))
                            .toList());
            writeSources(json, prediction);
            json.writeObjectFieldStart("words");
            for (String key : List.of("run.line", "run.line-of-file", "run.line-via")) {
                json.writeStringField(key, wording.text(key, "{0}", "{1}"));
            }
            for (String topic : List.of("html", "queue", "text")) {
                for (String key : wording.keys(topic)) {
                    json.writeStringField(key, wording.text(key, "{0}", "{1}", "{2}", "{3}"));
                }
            }
            json.writeEndObject();
        }
        // Without a "<", nothing in the data can end its script element or open a comment.
        String inert = data.toString().replace("<", "\\u003c");
        out.write(resource("page.html")
                .replace("/* page.css */", resource("page.css"))
                .replace("/* page.js */", resource("page.js"))
                .replace("\"report.json\"", inert));
    }

    /** The text of a package's file is there only if a step is in it. */
    private static void writeSources(JsonGenerator json, Prediction prediction) throws IOException {
        Set<String> visited = new HashSet<>();
        for (Order order : prediction.orders()) {
            for (Step step : order.trace()) {
                if (step.at() != null) {
                    visited.add(step.at().file());
                }
            }
        }
        json.writeObjectFieldStart("sources");
        for (SourceFile source : prediction.sources()) {
            json.writeObjectFieldStart(source.name());
            json.writeStringField("shortName", source.shortName());
            json.writeBooleanField("inPackage", source.isInPackage());
            json.writeStringField(
                    "text", !source.isInPackage() || visited.contains(source.name()) ? source.text() : "");
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static List<Order> trimmed(List<Order> orders, int first) {
        List<Order> trimmed = new ArrayList<>();
        int room = MOST_STEPS - orders.get(first).trace().size();
        for (int i = 0; i < orders.size(); i++) {
            Order order = orders.get(i);
            room -= i == first ? 0 : order.trace().size();
            List<Step> trace = i == first || room >= 0 ? order.trace() : List.of();
            List<OutputEntry> output =
                    order.output().subList(0, Math.min(order.output().size(), trace.size() + MOST_UNTRACED_ENTRIES));
            trimmed.add(new Order(
                    order.when(),
                    order.end(),
                    order.exitCode(),
                    output,
                    order.printsOn(),
                    order.repeat(),
                    order.starved(),
                    trace));
        }
        return trimmed;
    }

    private static String resource(String name) {
        return Resources.text("/stepper/" + name);
    }
}
