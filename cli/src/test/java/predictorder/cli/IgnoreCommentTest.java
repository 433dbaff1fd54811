package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.SampleProject.RACE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class IgnoreCommentTest {
    private static final String IGNORE = "// predict-order-ignore race\n";

    private static List<String> codes(String program) throws IOException {
        return CliRun.of("--json", "-e", program)
                .reports()
                .get(0)
                .get("diagnostics")
                .findValuesAsText("code");
    }

    private static int gate(String program) {
        return CliRun.of("--fail-on-race", "-e", program).status();
    }

    @Test
    void itCoversItsOwnLineAndTheNext() throws IOException {
        for (String silenced : List.of(
                IGNORE + RACE,
                RACE.stripTrailing() + IGNORE,
                "/* predict-order-ignore starvation, race -- either is fine */ " + RACE)) {
            assertEquals(List.of(), codes(silenced));
            assertEquals(0, gate(silenced));
            assertEquals(
                    0,
                    CliRun.of("check", "--fail-on-race", "--answer", "a b", "-e", silenced)
                            .status());
            assertTrue(CliRun.of("-e", silenced).out().contains("2 possible orders"));
        }
        assertEquals(List.of(), codes("Promise.reject(process.pid); // predict-order-ignore unhandled-rejection"));
    }

    @Test
    void nothingElseSilencesAFinding() throws IOException {
        for (String before : List.of(
                IGNORE + "\n",
                "'// predict-order-ignore race';\n",
                "`\n// predict-order-ignore race `;\n",
                "// predict-order-ignore starvation -- race\n",
                "// see predict-order-ignore race\n",
                "// predict-order-ignore\n")) {
            assertEquals(List.of("race"), codes(before + RACE), before);
            assertEquals(1, gate(before + RACE), before);
        }
    }

    @Test
    void oneCommentHidesOneRace() throws IOException {
        String later = "\nsetTimeout(() => { setTimeout(() => console.log('c'));"
                + " require('fs').stat('.', () => console.log('d')); }, 5000);";
        JsonNode report =
                CliRun.of("--json", "-e", IGNORE + RACE + later).reports().get(0);
        assertEquals(5, report.at("/diagnostics/0/at/line").asInt());
        assertEquals(1, gate(IGNORE + RACE + later));
    }

    @Test
    void aPartialAnswerStaysPartial() throws IOException {
        String guessing = "require('child_process').execSync('true'); // predict-order-ignore assumed unsupported";
        assertEquals(List.of("assumed"), codes(guessing));
        assertEquals(3, gate(guessing));
        assertEquals(
                3,
                CliRun.of("--fail-on-race", "--max-orders", "1", "-e", IGNORE + RACE)
                        .status());
    }

    @Test
    void aRaceThatPrintsNothingFailsTheCheckOfARightAnswer() {
        String lost = "console.log('go');\nlet n = 0; async function add() { n += await 1; } add(); add();";
        String ignored = lost + " // predict-order-ignore lost-update";
        assertEquals(0, CliRun.of("check", "--answer", "go", "-e", lost).status());
        assertEquals(
                1,
                CliRun.of("check", "--fail-on-race", "--answer", "go", "-e", lost)
                        .status());
        assertEquals(
                0,
                CliRun.of("check", "--fail-on-race", "--answer", "go", "-e", ignored)
                        .status());
    }

    @Test
    void aRaceThatPrintsNothingFailsUnlessItIsAccepted() {
        String lost = "let n = 0; async function add() { n += await 1; } add(); add();";
        assertEquals(1, CliRun.of("--fail-on-race", "-e", lost).status());
        assertEquals(
                0,
                CliRun.of("--fail-on-race", "-e", lost + " // predict-order-ignore lost-update")
                        .status());
    }
}
