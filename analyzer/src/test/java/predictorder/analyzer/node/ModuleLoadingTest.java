package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;

class ModuleLoadingTest extends ProgramsInFolder {
    private static final String TICK_AND_PROMISE =
            "process.nextTick(() => console.log('tick')); Promise.resolve().then(() => console.log('promise'));";

    ModuleLoadingTest(@TempDir Path folder) {
        super(folder);
    }

    @Test
    void theTypeOfThePackageDecidesUnlessTheExtensionOrTheUserDoes() throws IOException {
        write("package.json", "{\"scripts\": {\"type\": \"commonjs\"}, \"type\": \"module\"}");
        assertEquals(Set.of("promise tick"), Orders.of(predict("src/a.js", TICK_AND_PROMISE, Orders.NODE)));
        assertEquals(Set.of("tick promise"), Orders.of(predict("src/a.cjs", TICK_AND_PROMISE, Orders.NODE)));
        Options forced = Orders.NODE.withEntry(EntryKind.COMMONJS);
        assertEquals(Set.of("tick promise"), Orders.of(predict("src/a.js", TICK_AND_PROMISE, forced)));
    }

    @Test
    void onlyATypeAtTheTopOfTheManifestCountsHoweverItIsSpelled() throws IOException {
        Map<String, String> orders = Map.of(
                "{\"type\"\r\n\t: \"module\"}", "promise tick",
                "{\"type\": \"m\\u006fdule\"}", "promise tick",
                "{\"config\": {\"type\": \"module\"}}", "tick promise");
        for (Map.Entry<String, String> manifest : orders.entrySet()) {
            write("package.json", manifest.getKey());
            Prediction prediction = predict("a.js", TICK_AND_PROMISE, Orders.NODE);
            assertEquals(Set.of(manifest.getValue()), Orders.of(prediction), manifest.getKey());
        }
    }

    @Test
    void aPackageOfTypeCommonJsTurnsDetectionOff() throws IOException {
        String program = "export const a = 1; console.log(a);";
        write("package.json", "{}");
        assertEquals(Set.of("1"), Orders.of(predict("a.js", program, Orders.NODE)));
        write("package.json", "{\"type\": \"commonjs\"}");
        assertEquals(List.of(), predict("a.js", program, Orders.NODE).orders());
    }

    @Test
    void aFolderIsRequiredThroughItsMainFileAndPlacesAreInThatFile() throws IOException {
        write("package.json", "{}");
        write("lib/package.json", "{\"main\": \"start\"}");
        write("lib/start.js", "\nconsole.log(require('path').basename(__filename));");
        String program = "require(require('path').join(__dirname, '..', 'lib'));";
        OutputEntry entry = predict("src/a.js", program, Orders.NODE)
                .orders()
                .get(0)
                .output()
                .get(0);
        assertEquals("start.js", entry.text());
        Place at = Objects.requireNonNull(entry.at());
        assertEquals(List.of(folder.resolve("lib/start.js").toString(), 2), List.of(at.file(), at.line()));
    }

    @Test
    void aMissingFileCrashesAndIsNamedInADiagnostic() throws IOException {
        Prediction prediction = predict("a.js", "console.log('a'); require('./absent');", Orders.NODE);
        assertEquals(Ending.CRASHED, prediction.orders().get(0).end());
        assertTrue(prediction.diagnostics().stream()
                .anyMatch(found -> found.message().contains("./absent")));
    }

    @Test
    void aNodeThatDetectsNoModuleSyntaxCrashesAndTheWayOutIsNamed() throws IOException {
        Prediction prediction = predict("a.js", "await 0;", Orders.NODE.withRuntime(JsRuntime.node(18)));
        assertEquals(Ending.CRASHED, prediction.orders().get(0).end());
        assertTrue(prediction.diagnostics().get(0).message().contains("--module"));
    }

    @Test
    void aSyntaxErrorInARequiredFileCanBeCaught() throws IOException {
        write("bad.js", "let let let");
        String program = "try { require('./bad'); } catch (error) { console.log(error.name); }";
        assertEquals(Set.of("SyntaxError"), Orders.of(predict("a.js", program, Orders.NODE)));
    }

    @Test
    void aKindOfFileThatIsNeverReadIsNotCalledMissing() throws IOException {
        write("notes.txt", "");
        Order order =
                predict("a.js", "require('./notes.txt')", Orders.NODE).orders().get(0);
        assertEquals(Ending.UNSUPPORTED, order.end());
    }

    @Test
    void aPackageIsUnknownUnderEveryFormOfImport() throws IOException {
        String program = "import a, { b } from 'kit'; import * as all from 'kit'; console.log(`${a} ${b} ${all.c}`);";
        assertEquals(Set.of("‹kit› ‹kit.b› ‹kit.c›"), Orders.of(predict("a.mjs", program, Orders.NODE)));
    }

    @Test
    void anImportWhoseMicrotasksWereNotMeasuredIsAGuessOnlyIfItCanBeOvertaken() throws IOException {
        write("outer.mjs", "import 'path';");
        String alone = "import('./outer.mjs').then(() => console.log('loaded'));";
        assertEquals(
                Prediction.Verdict.ONE_ORDER,
                predict("a.js", alone, Orders.NODE).verdict());
        String raced = alone + "(async () => { for (let i = 0; i < 12; i++) await 0; console.log('counted'); })();";
        assertEquals(
                Prediction.Verdict.INCOMPLETE,
                predict("a.js", raced, Orders.NODE).verdict());
    }
}
