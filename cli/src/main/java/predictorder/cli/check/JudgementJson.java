package predictorder.cli.check;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.CheckedBlock;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Prediction;
import predictorder.cli.json.JsonReport;

/** The fields of a {@code check} report. */
final class JudgementJson {
    private final JsonReport report;
    private final JsonGenerator json;

    JudgementJson(JsonReport report) {
        this.report = report;
        this.json = report.json();
    }

    void document(List<CheckedBlock> blocks, Totals totals) throws IOException {
        json.writeArrayFieldStart("blocks");
        for (CheckedBlock block : blocks) {
            json.writeStartObject();
            json.writeNumberField("line", block.line());
            json.writeStringField("heading", block.heading());
            json.writeStringField("key", block.key());
            report.strings("optionsThatHold", block.optionsThatHold());
            Judgement judgement = block.judgement();
            if (judgement == null) {
                json.writeStringField("verdict", "skipped");
                CheckedBlock.Skip skip = Objects.requireNonNull(block.skipped());
                json.writeStringField("reason", skip.reason());
                report.constant("skip", skip.cause());
                json.writeBooleanField("hasKey", skip.hasKey());
            } else {
                judgement(judgement);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeObjectFieldStart("totals");
        for (Judgement.Verdict verdict : Judgement.Verdict.values()) {
            json.writeNumberField(verdict.name().toLowerCase(Locale.ROOT), totals.of(verdict));
        }
        json.writeNumberField("skipped", totals.skipped());
        json.writeEndObject();
    }

    void judgement(Judgement judgement) throws IOException {
        Prediction prediction = judgement.prediction();
        setting(prediction.runtime(), prediction.entry());
        report.constant("verdict", judgement.verdict());
        json.writeStringField("reason", judgement.reason());
        json.writeStringField("answer", judgement.answer());
        report.index("answerLine", Objects.requireNonNullElse(judgement.line(), -1));
        json.writeArrayFieldStart("reading");
        for (Judgement.Entry entry : judgement.reading()) {
            json.writeStartObject();
            json.writeStringField("written", entry.written());
            json.writeStringField("printed", entry.printed());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("respelled", judgement.respelled());
        json.writeBooleanField("race", judgement.race());
        mistake(judgement.mistake());
        json.writeArrayFieldStart("holdsOn");
        for (Judgement.Setting setting : judgement.holdsOn()) {
            json.writeStartObject();
            setting(setting.runtime(), setting.entry());
            json.writeEndObject();
        }
        json.writeEndArray();
        report.strings("notes", judgement.notes());
        report.index("order", judgement.order());
        json.writeBooleanField("allOrdersListed", prediction.allOrdersListed());
        report.orders(prediction.orders());
        report.assumptions(prediction);
        report.diagnostics(prediction.diagnostics());
    }

    private void setting(JsRuntime runtime, EntryKind entry) throws IOException {
        json.writeStringField("runtime", runtime.id());
        report.constant("entry", entry);
    }

    private void mistake(Judgement.@Nullable Mistake mistake) throws IOException {
        if (mistake == null) {
            json.writeNullField("mistake");
            return;
        }
        json.writeObjectFieldStart("mistake");
        json.writeNumberField("index", mistake.index());
        json.writeStringField("expected", mistake.expected());
        json.writeStringField("found", mistake.found());
        report.place("at", mistake.at());
        json.writeStringField("rule", mistake.rule());
        report.strings("reasons", mistake.reasons());
        json.writeEndObject();
    }
}
