package predictorder.cli.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

class EditorApiTest {
    private static JsonNode ask(Map<String, Object> request) throws IOException {
        return CliRun.JSON.readTree(EditorApi.answer(CliRun.JSON.writeValueAsString(request)));
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    @Test
    void aRaceGivesHintsAndADiagnosticWithPlacesFromZero() throws IOException {
        JsonNode answer = ask(Map.of("text", """
                setTimeout(() => console.log('timeout'));
                setImmediate(() => console.log('immediate'));
                """));
        assertEquals(List.of("#1 races", "#2 races"), answer.findValuesAsText("label"));
        assertEquals(
                "{\"line\":0,\"character\":39}", answer.at("/hints/0/range/end").toString());
        assertEquals(List.of("race"), answer.findValuesAsText("code"));
    }

    @Test
    void anUnsavedBufferStandsInForItsFile(@TempDir Path folder) throws IOException {
        Path helper = Files.writeString(folder.resolve("helper.js"), "module.exports = task => task();");
        JsonNode answer = ask(Map.of(
                "path", folder.resolve("main.js").toString(),
                "text", "require('./helper')(() => console.log('a')); console.log('b');",
                "unsaved", Map.of(helper.toString(), "module.exports = setTimeout;")));
        assertEquals(List.of("#2", "#1"), answer.findValuesAsText("label"));
        assertTrue(texts(answer.get("files")).contains(helper.toRealPath().toString()));
    }

    @Test
    void badSettingsAreNamedAndLeaveTheirDefaults() throws IOException {
        JsonNode answer = ask(Map.of("text", "console.log(1)", "settings", Map.of("runtime", "deno", "args", 3)));
        assertEquals(List.of("#1"), answer.findValuesAsText("label"));
        assertLinesMatch(
                List.of("predictOrder.runtime cannot be \"deno\".*", "predictOrder.args cannot be \"3\".*"),
                texts(answer.get("badSettings")));
    }

    @Test
    void aBrokenRequestGivesAFailureAndNoHints() throws IOException {
        JsonNode answer = CliRun.JSON.readTree(EditorApi.answer("{"));
        assertTrue(answer.has("failure"));
        assertEquals(0, answer.get("hints").size());
    }
}
