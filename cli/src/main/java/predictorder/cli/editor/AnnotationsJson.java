package predictorder.cli.editor;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.ConsultedFiles;
import predictorder.analyzer.report.Place;

/**
 * Writes the answer of {@link EditorApi}. Ranges and diagnostics have the form that the Language Server Protocol gives
 * them.
 *
 * <ul>
 *   <li>{@code hints}, in source order: the {@code range} of a call, the {@code label} after it, and its {@code hover};
 *   <li>{@code diagnostics};
 *   <li>the {@code files} that were read or looked for, and the {@code folders} that were listed;
 *   <li>{@code badSettings}, a message for each;
 *   <li>{@code failure}, a message for the log, if the analysis broke down.
 * </ul>
 */
final class AnnotationsJson {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator json;

    private AnnotationsJson(JsonGenerator json) {
        this.json = json;
    }

    static String of(
            BufferAnnotations annotations,
            ConsultedFiles consulted,
            List<String> badSettings,
            @Nullable String failure) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            AnnotationsJson writer = new AnnotationsJson(json);
            json.writeStartObject();
            writer.hints(annotations.notes());
            writer.diagnostics(annotations.findings());
            writer.texts("files", consulted.paths());
            writer.texts("folders", consulted.listedFolders());
            writer.texts("badSettings", badSettings);
            if (failure != null) {
                json.writeStringField("failure", failure);
            }
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    private void hints(List<CallNote> notes) throws IOException {
        json.writeArrayFieldStart("hints");
        for (CallNote note : notes) {
            json.writeStartObject();
            range(note.at());
            json.writeStringField("label", note.label());
            json.writeStringField("hover", note.explanation());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void diagnostics(List<BufferFinding> findings) throws IOException {
        json.writeArrayFieldStart("diagnostics");
        for (BufferFinding finding : findings) {
            json.writeStartObject();
            range(finding.at());
            json.writeNumberField("severity", finding.protocolSeverity());
            json.writeStringField("code", finding.code());
            json.writeStringField("message", finding.message());
            json.writeArrayFieldStart("relatedInformation");
            for (BufferFinding.RelatedPlace related : finding.related()) {
                json.writeStartObject();
                json.writeObjectFieldStart("location");
                range(related.at());
                json.writeEndObject();
                json.writeStringField("message", related.message());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void texts(String name, List<String> texts) throws IOException {
        json.writeArrayFieldStart(name);
        for (String text : texts) {
            json.writeString(text);
        }
        json.writeEndArray();
    }

    private void range(Place at) throws IOException {
        json.writeObjectFieldStart("range");
        position("start", at.line(), at.column());
        position("end", at.endLine(), at.endColumn());
        json.writeEndObject();
    }

    private void position(String name, int line, int column) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("line", line - 1);
        json.writeNumberField("character", column - 1);
        json.writeEndObject();
    }
}
