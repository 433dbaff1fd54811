package predictorder.cli.html;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.cli.json.JsonReport;
import predictorder.cli.text.PatternText;
import predictorder.cli.text.TextReport;
import predictorder.grammar.syntax.SourceFile;

/** The page that replays a prediction, step by step. */
public final class StepperPage {
    /** Past this many steps the later orders lose their traces, so that the page still opens at once. */
    private static final int MOST_STEPS = 50_000;

    public static final int MOST_UNTRACED_ENTRIES = 200;

    private StepperPage() {}

    /** {@code first} is the index of the order that the page opens on. */
    public static void write(Writer out, Wording wording, Prediction prediction, int first) throws IOException {
        PageTemplate.write(out, wording, json -> {
            json.writeFieldName("report");
            json.writeRawValue(report(wording, prediction, first));
            json.writeNumberField("firstOrder", first);
        });
    }

    /** The sentences that the stepper's scripts use, and those of some more topics, as an object. */
    public static void writeWords(JsonGenerator json, Wording wording, String... moreTopics) throws IOException {
        json.writeStartObject();
        for (String key : List.of("run.line", "run.line-of-file", "run.line-via")) {
            json.writeStringField(key, wording.text(key, "{0}", "{1}"));
        }
        List<String> topics = new ArrayList<>(List.of("html", "queue", "text"));
        topics.addAll(List.of(moreTopics));
        for (String topic : topics) {
            for (String key : wording.keys(topic)) {
                json.writeStringField(key, wording.text(key, "{0}", "{1}", "{2}", "{3}"));
            }
        }
        json.writeEndObject();
    }

    /** The JSON that the stepper reads. */
    public static String report(Wording wording, Prediction prediction, int first) throws IOException {
        List<Order> orders = prediction.orders();
        int room = orders.isEmpty() ? 0 : MOST_STEPS - orders.get(first).trace().size();
        return report(wording, prediction, trimmed(orders, first, room));
    }

    /** The same with no steps, which is much shorter. */
    public static String reportWithoutSteps(Wording wording, Prediction prediction) throws IOException {
        return report(wording, prediction, trimmed(prediction.orders(), -1, 0));
    }

    private static String report(Wording wording, Prediction prediction, List<Order> orders) throws IOException {
        Writer data = new StringWriter();
        try (JsonReport report = new JsonReport(data, prediction.file())) {
            report.nameUnknownsIn(wording);
            JsonGenerator json = report.json();
            json.writeStringField("runtime", prediction.runtime().id());
            json.writeBooleanField("allOrdersListed", prediction.allOrdersListed());
            json.writeStringField("headline", TextReport.headline(wording, prediction));
            json.writeArrayFieldStart("orders");
            for (Order order : orders) {
                report.orderInPieces(order);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("omitted");
            for (int i = 0; i < orders.size(); i++) {
                json.writeNumber(prediction.orders().get(i).output().size()
                        - orders.get(i).output().size());
            }
            json.writeEndArray();
            report.strings(
                    "endings",
                    prediction.orders().stream()
                            .map(order -> TextReport.ending(wording, prediction, order))
                            .toList());
            if (prediction.pattern() != null) {
                writePattern(report, wording, prediction.pattern());
            }
            report.assumptions(prediction);
            report.diagnostics(prediction.diagnostics());
            writeSources(json, prediction, orders);
        }
        return data.toString();
    }

    /** In words, and where each entry is a whole line, also as data by which to judge an answer. */
    private static void writePattern(JsonReport report, Wording wording, OrderPattern pattern) throws IOException {
        JsonGenerator json = report.json();
        PatternText words = new PatternText(wording, pattern);
        json.writeObjectFieldStart("pattern");
        json.writeStringField("summary", words.summary());
        report.strings("chains", words.chains());
        if (pattern.entries().stream().allMatch(OutputEntry::endsLine)) {
            report.strings(
                    "texts",
                    pattern.entries().stream()
                            .map(entry -> entry.inWords(wording).text())
                            .toList());
            report.pairs(pattern);
        }
        json.writeEndObject();
    }

    /** The text of an imported file is there only if a step is in it. Beside other files, the entry is named too. */
    private static void writeSources(JsonGenerator json, Prediction prediction, List<Order> orders) throws IOException {
        Set<String> visited = new HashSet<>();
        for (Order order : orders) {
            for (Step step : order.trace()) {
                if (step.at() != null) {
                    visited.add(step.at().file());
                }
            }
        }
        boolean showsOtherFiles = !Set.of(prediction.file()).containsAll(visited);
        String entryName = showsOtherFiles ? new File(prediction.file()).getName() : null;
        json.writeObjectFieldStart("sources");
        for (SourceFile source : prediction.sources()) {
            json.writeObjectFieldStart(source.name());
            json.writeStringField("shortName", source.shortName() == null ? entryName : source.shortName());
            json.writeBooleanField("inPackage", source.isInPackage());
            if (source.name().equals(prediction.file()) || visited.contains(source.name())) {
                json.writeStringField("text", source.text());
            }
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static List<Order> trimmed(List<Order> orders, int first, int otherSteps) {
        List<Order> trimmed = new ArrayList<>();
        int room = otherSteps;
        for (int i = 0; i < orders.size(); i++) {
            Order order = orders.get(i);
            room -= i == first ? 0 : order.trace().size();
            List<Step> trace = i == first || room >= 0 ? order.trace() : List.of();
            List<OutputEntry> output =
                    order.output().subList(0, Math.min(order.output().size(), trace.size() + MOST_UNTRACED_ENTRIES));
            trimmed.add(order.withOutput(output, trace));
        }
        return trimmed;
    }
}
