package predictorder.cli.api;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.cli.arguments.Command;
import predictorder.cli.check.JudgementNotes;
import predictorder.cli.editor.BufferAnnotations;
import predictorder.cli.editor.CallNote;
import predictorder.cli.html.StepperPage;
import predictorder.cli.json.JsonText;
import predictorder.cli.terminal.SafeText;
import predictorder.cli.text.TextReport;

/**
 * What the playground's scripts show, already in words. They are released together with this class, so these shapes
 * are no public interface. A program here has no folder, and so imports no files.
 */
final class PlaygroundAnswers {
    /** A longer chain of steps is shown by its two ends. */
    private static final int STEPS_AT_EACH_END = 10;

    private final ApiRequest request;
    private final Source source;
    private final Options options;
    private final Wording wording;

    PlaygroundAnswers(ApiRequest request) {
        this.request = request;
        this.source = Source.of(request.text("filename"), request.text("source"));
        this.options = request.options(Command.PREDICT);
        this.wording = Wording.of(options.language());
    }

    /** The page's words in each language, and the runtimes to choose from. */
    static String setup() {
        List<JsRuntime> runtimes = new ArrayList<>(List.of(JsRuntime.CHROME, JsRuntime.FIREFOX));
        for (int major = JsRuntime.NEWEST_NODE; major >= JsRuntime.OLDEST_NODE; major--) {
            runtimes.add(JsRuntime.node(major));
        }
        return JsonText.object(json -> {
            json.writeObjectFieldStart("words");
            for (Language language : Language.values()) {
                json.writeFieldName(idOf(language));
                StepperPage.writeWords(json, Wording.of(language), "playground");
            }
            json.writeEndObject();
            json.writeObjectFieldStart("runtimes");
            for (JsRuntime runtime : runtimes) {
                json.writeStringField(runtime.id(), runtime.title());
            }
            json.writeEndObject();
        });
    }

    /** The answer to every edit: the orders without their steps, and the hints beside the lines. */
    String order() {
        EditorReport report = Analyzer.forEditor(source, options);
        Prediction prediction = report.prediction();
        return JsonText.object(json -> {
            json.writeFieldName("report");
            json.writeRawValue(StepperPage.reportWithoutSteps(wording, prediction));
            json.writeStringField("verdict", idOf(prediction.verdict()));
            boolean isRejected = prediction.verdict() == Prediction.Verdict.REJECTED;
            json.writeStringField(
                    "summary",
                    wording.text(isRejected ? Phrase.of("playground.rejected") : TextReport.verdict(prediction)));
            json.writeStringField(
                    "setting",
                    wording.text("playground.setting", prediction.runtime().title(), TextReport.entryKind(prediction)));
            json.writeArrayFieldStart("names");
            for (Order order : prediction.orders()) {
                writeNames(json, order);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("hints");
            for (CallNote note : BufferAnnotations.of(report, wording).notes()) {
                json.writeStartObject();
                json.writeNumberField("line", note.at().endLine());
                json.writeNumberField("column", note.at().endColumn());
                json.writeStringField("label", note.label());
                json.writeStringField("explanation", note.explanation());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    /** What {@code why} calls each entry: its text, with {@code #2} after it the second time. */
    private static void writeNames(JsonGenerator json, Order order) throws IOException {
        List<OutputEntry> output = order.output();
        Map<String, Integer> seen = new HashMap<>();
        json.writeStartArray();
        for (OutputEntry entry : output.subList(0, Math.min(output.size(), StepperPage.MOST_UNTRACED_ENTRIES))) {
            int occurrence = seen.getOrDefault(entry.text(), 0) + 1;
            seen.put(entry.text(), occurrence);
            json.writeString(occurrence == 1 ? entry.text() : entry.text() + "#" + occurrence);
        }
        json.writeEndArray();
    }

    /** What {@code --format html} puts in its page. The option {@code order} names one that must keep its steps. */
    String steps() throws IOException {
        Prediction prediction = Analyzer.predict(source, options.withTracedOrder(Options.TRACE_ALL));
        int wanted = options.tracedOrder() - 1;
        return StepperPage.report(
                wording, prediction, wanted < prediction.orders().size() ? Math.max(wanted, 0) : 0);
    }

    String why() {
        Explanation explanation = Analyzer.why(source, options, request.text("first"), request.optionalText("second"));
        boolean namesOrders = explanation.cases().size() > 1 || explanation.verdict() == Explanation.Verdict.UNDECIDED;
        return JsonText.object(json -> {
            json.writeStringField("reason", explanation.reason());
            json.writeArrayFieldStart("cases");
            for (Explanation.Case found : explanation.cases()) {
                writeCase(json, found, namesOrders);
            }
            json.writeEndArray();
        });
    }

    private void writeCase(JsonGenerator json, Explanation.Case found, boolean namesOrder) throws IOException {
        List<String> paragraphs = new ArrayList<>();
        json.writeStartObject();
        if (namesOrder) {
            json.writeStringField("title", wording.text("verdict.other-order", found.order() + 1, found.text()));
            for (Condition condition : found.when()) {
                paragraphs.add(wording.text("verdict.when", condition.text()));
            }
        }
        writeTexts(json, "conditions", paragraphs);
        writeTexts(json, "reasons", found.reasons());
        json.writeArrayFieldStart("chains");
        for (Explanation.Chain chain : found.chains()) {
            writeChain(json, chain);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeChain(JsonGenerator json, Explanation.Chain chain) throws IOException {
        json.writeStartObject();
        json.writeStringField("title", wording.text("verdict.chain", SafeText.of(chain.printed(), 60)));
        json.writeArrayFieldStart("steps");
        List<Step> steps = chain.steps();
        int hidden = steps.size() - 2 * STEPS_AT_EACH_END;
        for (int i = 0; i < steps.size(); i++) {
            if (hidden < 2 || i < STEPS_AT_EACH_END || i >= STEPS_AT_EACH_END + hidden) {
                Place at = steps.get(i).at();
                writeStep(
                        json,
                        at == null ? "" : wording.text(at.title()),
                        steps.get(i).reason());
            } else if (i == STEPS_AT_EACH_END) {
                writeStep(json, "", wording.text("verdict.more-steps", hidden));
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeStep(JsonGenerator json, String place, String reason) throws IOException {
        json.writeStartObject();
        json.writeStringField("place", place);
        json.writeStringField("reason", reason);
        json.writeEndObject();
    }

    /** The verdict on a typed answer. The output after its first mistake stays hidden, for another try. */
    String guess() {
        Judgement judgement =
                Analyzer.check(source, options, List.of(request.text("answer"))).get(0);
        return JsonText.object(json -> {
            json.writeStringField("verdict", idOf(judgement.verdict()));
            json.writeStringField("title", wording.text("playground.verdict-" + idOf(judgement.verdict())));
            json.writeStringField("reason", judgement.reason());
            json.writeNumberField("order", judgement.order());
            json.writeArrayFieldStart("reading");
            for (Judgement.Entry entry : judgement.reading()) {
                json.writeStartObject();
                json.writeStringField("written", entry.written());
                json.writeBooleanField("agrees", entry.printed() != null);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeNumberField(
                    "mistake",
                    judgement.mistake() == null ? -1 : judgement.mistake().index());
            writeTexts(json, "notes", new JudgementNotes(wording).paragraphs(judgement));
        });
    }

    private static void writeTexts(JsonGenerator json, String field, List<String> texts) throws IOException {
        json.writeArrayFieldStart(field);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
    }

    private static String idOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
