package predictorder.analyzer.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Assumption;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.grammar.syntax.SourceFile;

/** What a recording cannot show: links, the limits of what is read, diagnostics, premises, and bundling. */
class PackagesTest {
    private static final Options CHROME = Orders.NODE.withRuntime(JsRuntime.CHROME);

    private final Path folder;

    PackagesTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        write("repo/app/package.json", "{}");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private void install(String name, String text) throws IOException {
        write("repo/app/node_modules/" + name, text);
    }

    private void link(String name, String target) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }

    private Prediction predict(String text) throws IOException {
        return predict(text, Orders.NODE);
    }

    private Prediction predict(String text, Options options) throws IOException {
        write("repo/app/main.js", text);
        return Analyzer.predict(new Source("main.js", text, folder.resolve("repo/app/main.js")), options);
    }

    private static void assertOnly(String output, Prediction prediction) {
        assertEquals(Set.of(output), Orders.of(prediction), prediction.diagnostics()::toString);
        assertEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict());
    }

    private static Diagnostic diagnostic(String code, Prediction prediction) {
        return prediction.diagnostics().stream()
                .filter(found -> found.code().equals(code))
                .findFirst()
                .orElseThrow(() -> new AssertionError(prediction.diagnostics()));
    }

    @Test
    void aLinkedPackageResolvesFromItsRealPlaceAndRunsOnce() throws IOException {
        install(".pnpm/@s+a@1/node_modules/@s/a/index.js", "console.log('a'); require('b');");
        install(".pnpm/b@1/node_modules/b/index.js", "console.log('b');");
        link("repo/app/node_modules/.pnpm/@s+a@1/node_modules/b", "../../b@1/node_modules/b");
        link("repo/app/node_modules/@s/a", "../.pnpm/@s+a@1/node_modules/@s/a");
        link("repo/app/node_modules/alias", "@s/a");
        Prediction prediction = predict("require('@s/a'); require('alias');");
        assertOnly("a b", prediction);
        assertEquals(
                List.of(
                        "@s/a node_modules/.pnpm/@s+a@1/node_modules/@s/a/index.js",
                        "b node_modules/.pnpm/b@1/node_modules/b/index.js"),
                prediction.sources().stream()
                        .filter(SourceFile::isInPackage)
                        .map(file -> file.packageName() + " " + file.name())
                        .toList());
    }

    @Test
    void packagesAboveTheRootAreRead() throws IOException {
        write("node_modules/hoisted/index.js", "console.log('hoisted');");
        assertOnly("hoisted", predict("require('hoisted');"));
    }

    @Test
    void theRootOfAMemberIsItsWorkspaceAndOtherMembersAreTheUsers() throws IOException {
        write("repo/common/index.js", "console.log('common');");
        link("repo/node_modules/common", "../common");
        String program = "require('common');";
        for (String listed : List.of("[\"./app/\"]", "[\"*\"]", "{\"packages\": [\"**\"]}")) {
            write("repo/package.json", "{\"workspaces\": " + listed + "}");
            assertOnly("common", predict(program));
        }
        assertFalse(predict(program).sources().stream().anyMatch(SourceFile::isInPackage));
        for (String unlisted : List.of("[\"common\"]", "[\"*\", \"!app\"]", "[\"[\"]", "[,")) {
            write("repo/package.json", "{\"workspaces\": " + unlisted + "}");
            assertEquals(Ending.UNSUPPORTED, predict(program).orders().get(0).end(), unlisted);
        }
        write("repo/package.json", "{}");
        write("repo/pnpm-workspace.yaml", "packages:\n  - '*'\n");
        assertOnly("common", predict(program));
    }

    @Test
    void whatLeadsOutsideStopsAlikeWhetherOrNotItExists() throws IOException {
        link("repo/app/node_modules/linked", "../../private");
        link("repo/app/node_modules/absolute", folder.resolve("repo/private").toString());
        link("repo/app/node_modules/detour", "../../private/../app/node_modules/inside");
        link("repo/app/node_modules/manifest/package.json", "../../../private/index.js");
        install("inside/index.js", "");
        install("main/package.json", "{\"main\": \"../../../private/index.js\"}");
        install("climbing/index.js", "require('../../../private');");
        List<String> programs = List.of(
                "require('linked')",
                "require('absolute')",
                "require('detour')",
                "require('manifest')",
                "require('main')",
                "require('climbing')",
                "require('inside/../../../private')",
                "require.resolve('./index.js', { paths: ['../private'] })",
                "import('linked')",
                "import('main')",
                "import('./%2e%2e/private/index.js')");
        List<List<Diagnostic>> whileMissing = stopsOf(programs);
        write("repo/private/index.js", "console.log('secret');");
        assertEquals(whileMissing, stopsOf(programs));
    }

    private List<List<Diagnostic>> stopsOf(List<String> programs) throws IOException {
        List<List<Diagnostic>> stops = new ArrayList<>();
        for (String program : programs) {
            Prediction prediction = predict("try { " + program + " } catch { console.log('caught') }");
            assertEquals(List.of(), prediction.orders().get(0).output(), program);
            assertTrue(diagnostic("unsupported", prediction).message().contains("outside the root"), program);
            stops.add(prediction.diagnostics());
        }
        return stops;
    }

    @Test
    void filesThatAreNotSourceAreNotRead() throws IOException {
        for (String name : List.of(".env", ".git/config", "notes.txt")) {
            write("repo/app/" + name, "console.log('secret')");
            Prediction prediction = predict("require('./" + name + "')");
            assertEquals(Ending.UNSUPPORTED, prediction.orders().get(0).end(), name);
            assertEquals(List.of(), prediction.orders().get(0).output(), name);
        }
    }

    @Test
    void aCycleOfLinksIsAMissingFile() throws IOException {
        link("repo/app/loop.js", "loop.js");
        assertOnly("MODULE_NOT_FOUND", predict("try { require('./loop.js') } catch (e) { console.log(e.code) }"));
    }

    @Test
    void aPackageThatIsNotInstalledIsNamedWhereItIsAskedFor() throws IOException {
        install("half/package.json", "{\"name\": \"half\", \"dependencies\": {\"@s/kit\": \"1\"}}");
        install("half/index.js", "\nrequire('@s/kit');");
        for (String program : List.of("\nrequire('@s/kit/part');", "\nimport '@s/kit';", "require('half');")) {
            Prediction prediction = predict(program);
            assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
            Diagnostic advice = diagnostic("package-not-installed", prediction);
            assertTrue(advice.message().contains("\"npm install @s/kit\""));
            assertEquals(2, Objects.requireNonNull(advice.at()).line());
        }
    }

    @Test
    void anAliasIsNotSomethingToInstall() throws IOException {
        String advice = diagnostic("package-not-installed", predict("require('@/lib');"))
                .message();
        assertTrue(advice.contains("tsconfig.json") && !advice.contains("npm install"), advice);
    }

    @Test
    void aStopInAPackageIsPlacedAtTheUsersCall() throws IOException {
        install(
                "kit/index.js",
                "exports.now = () => WebAssembly.compile(); exports.later = async () => { await 0; WebAssembly.compile(); };");
        for (String call : List.of("now", "later")) {
            Prediction prediction = predict("const kit = require('kit');\nkit." + call + "();");
            Place at =
                    Objects.requireNonNull(diagnostic("unsupported", prediction).at());
            assertEquals("main.js:2 kit", at.file() + ":" + at.line() + " " + at.packageName());
        }
    }

    @Test
    void awaitUsingThatTsxReplacesIsAGuess() {
        Source source = new Source(
                "main.mts", "enum E {} await using a = null; console.log('end');", folder.resolve("repo/app/main.mts"));
        assertEquals(
                Prediction.Verdict.INCOMPLETE,
                Analyzer.predict(source, Orders.NODE.withRuntime(JsRuntime.node(24)))
                        .verdict());
        assertOnly("end", Analyzer.predict(source, Orders.NODE.withRuntime(JsRuntime.node(26))));
    }

    @Test
    void aMistakeInAnImportedTypeHasItsPlaceAndTheNextStep() throws IOException {
        write("repo/app/lib.ts", "\nlet a: = 1;");
        Diagnostic error = diagnostic("syntax-error", predict("require('./lib.ts');"));
        Place at = Objects.requireNonNull(error.at());
        assertEquals("lib.ts:2:8", at.shortFile() + ":" + at.line() + ":" + at.column());
        assertTrue(error.message().contains("tsc --noEmit"));
    }

    @Test
    void nativeCodeIsUnknown() throws IOException {
        install("fast/index.node", "");
        Prediction prediction = predict("require('fast');");
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertTrue(diagnostic("native-code", prediction).message().contains("index.node"));
    }

    @Test
    void aBrokenManifestCrashesTheProgramBeforeItRunsAndIsShown() throws IOException {
        write("repo/app/package.json", "{\n  \"name\": \"app\"\n  \"private\": true\n}");
        Prediction prediction = predict("console.log('ran');");
        assertEquals(Ending.CRASHED, prediction.orders().get(0).end());
        assertFalse(Orders.spell(prediction.orders().get(0)).contains("ran"));
        Place at =
                Objects.requireNonNull(diagnostic("broken-manifest", prediction).at());
        assertTrue(at.file().endsWith("package.json"));
        assertEquals(3, at.line());
    }

    @Test
    void variablesThatOnlyPackagesReadAreUnsetAndListedOnce() throws IOException {
        install(
                "knobs/index.js",
                "console.log(process.env.A ? 'a' : '-', process.env.B, Object.keys(process.env).join());");
        Prediction prediction = predict("process.env.C = 1; require('knobs');");
        assertOnly("- undefined C", prediction);
        assertEquals(
                List.of("the environment variables that only packages read are taken to be unset (A, B)"),
                prediction.assumptions().stream().map(Assumption::text).toList());
    }

    @Test
    void aVariableThatTheUserReadsTooIsNotTakenToBeUnset() throws IOException {
        install("knobs/index.js", "console.log(process.env.A ? 'on' : 'off');");
        assertEquals(
                Set.of("on 1", "off 0"), Orders.of(predict("require('knobs'); console.log(process.env.A ? 1 : 0);")));
        Prediction hidden = predict("require('knobs'); const name = 'A'; console.log(process.env[name] ? 1 : 0);");
        assertEquals(Prediction.Verdict.INCOMPLETE, hidden.verdict());
    }

    @Test
    void loadingTakesTimeButNoneOfTheProgramsSteps() throws IOException {
        install("table/index.js", "const t = []; for (let i = 0; i < 30000; i++) t.push(i); module.exports = t;");
        assertOnly("30000", predict("console.log(require('table').length);", Orders.NODE.withBudget(24, 10_000)));
        install("large/index.js", "//" + "-".repeat(400_000));
        String race =
                "setTimeout(() => console.log('timer'), 30); require('large'); setImmediate(() => console.log('immediate'));";
        assertEquals(Set.of("timer immediate", "immediate timer"), Orders.of(predict(race)));
    }

    @Test
    void findingsLeaveTheCodeOfPackagesAlone() throws IOException {
        String sloppy = "new Promise(() => {}).then(() => console.log('never')); try { require('./gone') } catch {}";
        install("sloppy/index.js", sloppy);
        assertFalse(predict(sloppy).diagnostics().isEmpty());
        assertEquals(List.of(), predict("require('sloppy');").diagnostics());
    }

    @Test
    void aBrowserGetsWhatABundlerPicks() throws IOException {
        install("cond/package.json", "{\"exports\": {\"node\": \"./n.js\", \"browser\": \"./b.js\"}}");
        install("cond/b.js", "export { default } from './part';");
        install("cond/part/index.js", "export default 'condition';");
        install("esm/package.json", "{\"main\": \"n.js\", \"module\": \"m.js\"}");
        install("esm/m.js", "export const word = 'module';");
        install("old/package.json", "{\"browser\": {\"./index.js\": \"./b.js\", \"fs\": false, \"other\": \"esm\"}}");
        install("old/index.js", "");
        install("old/b.js", "exports.all = [typeof require('fs').open, require('other').word, require('./n')].join();");
        install("old/n.json", "1");
        install(
                "mode/index.js",
                "exports.__esModule = true; exports.default = process.env.NODE_ENV + ' ' + typeof process;");
        String program =
                "import a from 'cond'; import { all } from 'old'; import mode from 'mode'; console.log(a, all, mode);";
        assertOnly("condition undefined,module,1 development undefined", predict(program, CHROME));
        assertEquals(
                Ending.UNSUPPORTED,
                predict("import 'cond/part';", CHROME).orders().get(0).end());
        assertTrue(diagnostic("package-not-installed", predict("import 'kit';", CHROME))
                .message()
                .contains("kit"));
    }
}
