package predictorder.cli.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OrderPattern;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;

/** Writes one report: a JSON object on one line. It has the parts that the reports of all commands share. */
public final class JsonReport implements AutoCloseable {
    private static final int SCHEMA_VERSION = 1;
    private static final JsonFactory FACTORY = new JsonFactory()
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);

    private final JsonGenerator json;
    private Wording namesOfUnknowns = Wording.of(Language.EN);

    /** Opens the object, with {@code schemaVersion} and {@code file}. */
    public JsonReport(Writer out, String file) throws IOException {
        json = FACTORY.createGenerator(out);
        json.writeStartObject();
        json.writeNumberField("schemaVersion", SCHEMA_VERSION);
        json.writeStringField("file", file);
    }

    /** For a page, whose entries are read by people. */
    public void nameUnknownsIn(Wording wording) {
        namesOfUnknowns = wording;
    }

    /** For the fields that are a command's own. */
    public JsonGenerator json() {
        return json;
    }

    @Override
    public void close() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    /** Every field of a prediction but its file. */
    public void prediction(Prediction prediction) throws IOException {
        json.writeStringField("runtime", prediction.runtime().id());
        constant("entry", prediction.entry());
        constant("verdict", prediction.verdict());
        json.writeBooleanField("allOrdersListed", prediction.allOrdersListed());
        if (prediction.onlyExports()) {
            json.writeBooleanField("onlyExports", true);
        }
        orders(prediction.orders());
        if (prediction.pattern() != null) {
            pattern(prediction.pattern());
        }
        assumptions(prediction);
        diagnostics(prediction.diagnostics());
    }

    private void pattern(OrderPattern pattern) throws IOException {
        json.writeObjectFieldStart("pattern");
        json.writeArrayFieldStart("entries");
        for (OutputEntry entry : pattern.entries()) {
            entry(entry);
        }
        json.writeEndArray();
        pairs(pattern);
        if (pattern.orderCount() != null) {
            json.writeStringField("orderCount", pattern.orderCount().toString());
        }
        json.writeEndObject();
    }

    /** The field {@code before}. */
    public void pairs(OrderPattern pattern) throws IOException {
        json.writeArrayFieldStart("before");
        for (OrderPattern.Pair pair : pattern.before()) {
            json.writeArray(new int[] {pair.first(), pair.then()}, 0, 2);
        }
        json.writeEndArray();
    }

    /** Writes {@code ONE_ORDER} as {@code "one-order"}. */
    public void constant(String field, Enum<?> value) throws IOException {
        json.writeStringField(field, value.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** Writes null for -1. */
    public void index(String field, int index) throws IOException {
        if (index < 0) {
            json.writeNullField(field);
        } else {
            json.writeNumberField(field, index);
        }
    }

    public void strings(String field, List<String> values) throws IOException {
        json.writeArrayFieldStart(field);
        for (String value : values) {
            json.writeString(value);
        }
        json.writeEndArray();
    }

    public void place(String field, @Nullable Place at) throws IOException {
        json.writeFieldName(field);
        place(at);
    }

    private void place(@Nullable Place at) throws IOException {
        if (at == null) {
            json.writeNull();
            return;
        }
        json.writeStartObject();
        json.writeStringField("file", at.file());
        json.writeNumberField("line", at.line());
        json.writeNumberField("column", at.column());
        json.writeNumberField("endLine", at.endLine());
        json.writeNumberField("endColumn", at.endColumn());
        if (at.packageName() != null) {
            json.writeStringField("package", at.packageName());
        }
        json.writeEndObject();
    }

    /** The field {@code diagnostics}. */
    public void diagnostics(List<Diagnostic> diagnostics) throws IOException {
        json.writeArrayFieldStart("diagnostics");
        for (Diagnostic diagnostic : diagnostics) {
            json.writeStartObject();
            json.writeStringField("code", diagnostic.code());
            constant("severity", diagnostic.severity());
            json.writeStringField("message", diagnostic.message());
            place("at", diagnostic.at());
            if (!diagnostic.related().isEmpty()) {
                json.writeArrayFieldStart("related");
                for (Place other : diagnostic.related()) {
                    place(other);
                }
                json.writeEndArray();
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** The field {@code assumptions}. */
    public void assumptions(Prediction prediction) throws IOException {
        json.writeArrayFieldStart("assumptions");
        for (Assumption assumption : prediction.assumptions()) {
            json.writeStartObject();
            json.writeStringField("text", assumption.text());
            place("at", assumption.at());
            json.writeBooleanField("guess", prediction.certainty().guesses().contains(assumption));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** The field {@code when}. */
    public void conditions(List<Condition> conditions) throws IOException {
        json.writeArrayFieldStart("when");
        for (Condition condition : conditions) {
            json.writeStartObject();
            constant("kind", condition.kind());
            json.writeStringField("text", condition.text());
            place("at", condition.at());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** The field {@code orders}. */
    public void orders(List<Order> orders) throws IOException {
        json.writeArrayFieldStart("orders");
        for (Order order : orders) {
            order(order);
        }
        json.writeEndArray();
    }

    /** An order as a value, after a field name or in an array. */
    public void order(Order order) throws IOException {
        orderInPieces(WholeLines.of(order));
    }

    /** The same, with an entry for each write to a line. */
    public void orderInPieces(Order order) throws IOException {
        json.writeStartObject();
        conditions(order.when());
        constant("end", order.end());
        if (order.exitCode() != null && order.exitCode() != Order.UNKNOWN_EXIT_CODE) {
            json.writeNumberField("exitCode", order.exitCode());
        }
        json.writeArrayFieldStart("output");
        for (OutputEntry entry : order.output()) {
            entry(entry);
        }
        json.writeEndArray();
        if (order.repeat() != null) {
            json.writeObjectFieldStart("repeat");
            json.writeNumberField("start", order.repeat().start());
            json.writeNumberField("length", order.repeat().length());
            json.writeEndObject();
        }
        if (order.end() == Ending.ENDLESS) {
            jobs("starved", order.starved());
        }
        json.writeArrayFieldStart("trace");
        for (Step step : order.trace()) {
            step(step);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** An output entry as a value. */
    public void entry(OutputEntry printed) throws IOException {
        OutputEntry entry = printed.inWords(namesOfUnknowns);
        json.writeStartObject();
        json.writeStringField("text", entry.text());
        constant("stream", entry.stream());
        place("at", entry.at());
        if (!entry.through().isEmpty()) {
            json.writeArrayFieldStart("through");
            for (Place call : entry.through()) {
                place(call);
            }
            json.writeEndArray();
        }
        json.writeStringField("queue", entry.queue());
        index("step", entry.step());
        if (!entry.endsLine()) {
            json.writeBooleanField("endsLine", false);
        }
        if (!entry.unknownParts().isEmpty()) {
            json.writeArrayFieldStart("unknownParts");
            for (OutputEntry.TextRange part : entry.unknownParts()) {
                json.writeStartObject();
                json.writeNumberField("start", part.start());
                json.writeNumberField("end", part.end());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    /** A step as a value. */
    public void step(Step step) throws IOException {
        json.writeStartObject();
        constant("kind", step.kind());
        json.writeStringField("rule", step.rule());
        json.writeStringField("reason", step.reason());
        place("at", step.at());
        json.writeStringField("queue", step.queue());
        json.writeStringField("phase", step.phase());
        if (step.loop() != null) {
            json.writeStringField("loop", step.loop());
        }
        index("cause", step.cause());
        json.writeNumberField("time", step.time());
        strings("stack", step.stack());
        if (step.added() != null) {
            json.writeFieldName("added");
            job(step.added());
        }
        if (step.removed() >= 0) {
            json.writeNumberField("removed", step.removed());
        }
        if (step.folded() != null) {
            json.writeObjectFieldStart("folded");
            strings("packages", step.folded().packages());
            json.writeNumberField("microtasks", step.folded().microtasks());
            json.writeNumberField("ticks", step.folded().ticks());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void jobs(String field, List<QueuedJob> jobs) throws IOException {
        json.writeArrayFieldStart(field);
        for (QueuedJob job : jobs) {
            job(job);
        }
        json.writeEndArray();
    }

    private void job(QueuedJob job) throws IOException {
        json.writeStartObject();
        index("id", job.id());
        json.writeStringField("queue", job.queue());
        if (job.loop() != null) {
            json.writeStringField("loop", job.loop());
        }
        json.writeStringField("label", job.label());
        place("at", job.at());
        if (job.due() >= 0) {
            json.writeNumberField("due", job.due());
        }
        json.writeEndObject();
    }
}
