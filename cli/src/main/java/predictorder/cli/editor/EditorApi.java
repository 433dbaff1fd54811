package predictorder.cli.editor;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.explain.editor.EditorSession;
import predictorder.analyzer.loop.ConsultedFiles;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Wording;
import predictorder.grammar.json.JsonTrees;

/**
 * The door for an editor that has the analyzer in its own process. A request is a JSON object:
 *
 * <ul>
 *   <li>{@code text}, and the editor's {@code languageId} for it;
 *   <li>{@code path}, unless the buffer is not a local file;
 *   <li>{@code settings}, as {@link EditorSettings} reads them;
 *   <li>{@code unsaved}: by path, the text of each other buffer that differs from its file.
 * </ul>
 *
 * {@link AnnotationsJson} describes the answer.
 */
public final class EditorApi {
    private static final EditorSession SESSION = new EditorSession();

    private EditorApi() {}

    /** Never throws: an analysis that fails gives an answer with a {@code failure} and no hints. */
    public static String answer(String requestJson) {
        EditorSettings settings = new EditorSettings(Options.DEFAULTS);
        List<String> badSettings = new ArrayList<>();
        String name = "untitled";
        try {
            JsonNode request = JsonTrees.read(requestJson);
            badSettings.addAll(settings.update(request.path("settings")));
            JsonNode path = request.path("path");
            BufferKind kind = BufferKind.of(
                    path.isTextual() ? Path.of(path.asText()) : null,
                    request.path("languageId").asText());
            name = kind.name();
            Options options = settings.options();
            EditorReport report = Analyzer.forEditor(
                    kind.holding(request.path("text").asText()), options, SESSION, unsavedIn(request));
            BufferAnnotations annotations = BufferAnnotations.of(report, Wording.of(options.language()));
            return AnnotationsJson.of(annotations, report.consulted(), badSettings, null);
        } catch (JsonProcessingException | RuntimeException | VirtualMachineError | AssertionError e) {
            String failure = Wording.of(settings.options().language()).text("cli.internal-error", name, e.toString());
            return AnnotationsJson.of(BufferAnnotations.NONE, new ConsultedFiles(), badSettings, failure);
        }
    }

    private static Map<Path, String> unsavedIn(JsonNode request) {
        Map<Path, String> unsaved = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> buffer : request.path("unsaved").properties()) {
            unsaved.put(Path.of(buffer.getKey()), buffer.getValue().asText());
        }
        return unsaved;
    }
}
