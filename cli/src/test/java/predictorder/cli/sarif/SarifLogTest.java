package predictorder.cli.sarif;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.SampleProject.RACE;
import static predictorder.cli.SampleProject.write;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

class SarifLogTest {
    @TempDir
    Path folder;

    private static JsonNode runOf(String... words) throws IOException {
        JsonNode log = CliRun.JSON.readTree(CliRun.of(words).out());
        assertEquals("2.1.0", log.get("version").asText());
        assertEquals(1, log.get("runs").size());
        return log.at("/runs/0");
    }

    @Test
    void aFindingHasARuleALevelAndPlaces() throws IOException {
        write(folder, "a b/c#%:.js", RACE);
        write(folder, "imports.js", "require('./a b/c#%:.js');");
        write(folder, "prints-first.js", "console.log(0); require('./a b/c#%:.js');");
        write(folder, "silenced.js", "// predict-order-ignore race\n" + RACE);
        write(folder, "wrong.js", "let = = 1");
        JsonNode run = runOf("--format", "sarif", folder.toString());
        assertEquals(List.of("race", "syntax-error"), run.get("results").findValuesAsText("ruleId"));
        assertEquals(List.of("warning", "error"), run.get("results").findValuesAsText("level"));
        for (JsonNode result : run.get("results")) {
            JsonNode rule =
                    run.at("/tool/driver/rules").get(result.get("ruleIndex").asInt());
            assertEquals(result.get("ruleId"), rule.get("id"));
            assertTrue(rule.at("/shortDescription/text").asText().endsWith("."));
            assertFalse(rule.at("/help/text").asText().isEmpty());
        }
        JsonNode race = run.at("/results/0");
        assertEquals(
                "a%20b/c%23%25%3A.js",
                race.at("/locations/0/physicalLocation/artifactLocation/uri").asText());
        assertEquals(
                "{\"startLine\":1,\"startColumn\":18,\"endLine\":1,\"endColumn\":34}",
                race.at("/locations/0/physicalLocation/region").toString());
        assertEquals(
                2,
                race.at("/relatedLocations/0/physicalLocation/region/startLine").asInt());
        assertTrue(race.at("/message/text").asText().endsWith("([line 2](1))"));
    }

    @Test
    void whatWasNotAnalyzedIsANotification() throws IOException {
        String partial = write(folder, "shell.js", "require('child_process').execSync('true');");
        JsonNode run =
                runOf("--format", "sarif", partial, folder.resolve("absent.js").toString());
        assertEquals(0, run.get("results").size());
        assertEquals(
                List.of("assumed", "unreadable-file"),
                run.at("/invocations/0/toolExecutionNotifications").findValuesAsText("id"));
        assertFalse(run.at("/invocations/0/executionSuccessful").asBoolean());
    }
}
