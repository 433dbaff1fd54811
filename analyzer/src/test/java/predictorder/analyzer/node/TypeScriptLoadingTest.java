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
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** What recordings cannot show: premises, messages, and text that is in no file. */
class TypeScriptLoadingTest extends ProgramsInFolder {
    private static final Options CHROME = Options.DEFAULTS.withRuntime(JsRuntime.CHROME);

    TypeScriptLoadingTest(@TempDir Path folder) {
        super(folder);
    }

    private static void assertPremise(String expected, Prediction prediction) {
        assertEquals(
                Prediction.Verdict.ONE_ORDER,
                prediction.verdict(),
                prediction.diagnostics().toString());
        assertTrue(
                prediction.assumptions().toString().contains(expected),
                prediction.assumptions().toString());
    }

    private static void assertDiagnostic(String words, String file, int line, Prediction prediction) {
        Diagnostic first = prediction.diagnostics().get(0);
        Place at = Objects.requireNonNull(first.at());
        assertTrue(first.message().contains(words), first.message());
        assertEquals(
                List.of(file, line), List.of(Path.of(at.file()).getFileName().toString(), at.line()));
    }

    @Test
    void tsxIsAPremiseThatNamesItsCauseAndLeavesTheVerdict() throws IOException {
        assertEquals(
                List.of(),
                predict("a.ts", "console.log(1 as number)", Orders.NODE).assumptions());
        assertPremise("\"enum\" at a.ts:2", predict("a.ts", "\nenum E { A }\nconsole.log(E.A)", Orders.NODE));
        write("b.ts", "export const b = 1");
        assertPremise("\"./b\"", predict("a.ts", "import { b } from './b'; console.log(b)", Orders.NODE));
    }

    @Test
    void textWithoutANameIsTypeScriptIfItPlainlyIs() {
        Map<String, String> outputs = Map.of(
                "const a: number = 1; console.log(a)", "1",
                "new Promise<string>((done) => done('typed')).then(console.log)", "typed",
                "const string = 2; console.log(1 <string>(0))", "true",
                "enum E { A }\nawait 0; console.log(E[0])", "A",
                "const React = { createElement: (tag) => tag }; console.log(<b />)", "b");
        outputs.forEach((text, output) -> assertEquals(
                Set.of(output), Orders.of(Analyzer.predict(Source.of("<stdin>", text), Orders.NODE)), text));
    }

    @Test
    void aDecoratorInAnImportStopsThePredictionAndIsNoCrash() throws IOException {
        write("b.ts", "\n@sealed class B {}");
        Prediction prediction = predict("a.ts", "console.log('first'); require('./b.ts')", Orders.NODE);
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertDiagnostic("@sealed", "b.ts", 2, prediction);
    }

    @Test
    void typeScriptThatOnlyTheRunFindsAndThatNeedsTsxStops() throws IOException {
        write("b.ts", "enum E { A }");
        assertDiagnostic("needs tsx", "a.js", 1, predict("a.js", "require('./b' + '.ts')", Orders.NODE));
    }

    @Test
    void aFaultOfTheProjectIsNamedAtItsPlace() throws IOException {
        assertDiagnostic(".mts", "a.ts", 2, predict("a.ts", "enum E { A }\nawait (1)", Orders.NODE));
        write("tsconfig.json", "{\n \"compilerOptions\" {} }");
        assertDiagnostic("not valid JSON", "tsconfig.json", 2, predict("a.ts", "enum E { A }", Orders.NODE));
    }

    @Test
    void aBaseThatIsMissingOrOutsideTheRootIsAGuess() throws IOException {
        write("outside.json", "{}");
        for (String base : List.of("@tsconfig/node24", "../outside.json", "./tsconfig.json")) {
            write("app/tsconfig.json", "{ \"extends\": \"" + base + "\" }");
            assertTrue(
                    predict("app/a.ts", "enum E { A }", Orders.NODE).certainty().restsOnGuess(), base);
        }
    }

    @Test
    void theOptionsHoldOnlyForTheFilesThatTheProjectIncludes() throws IOException {
        write(
                "tsconfig.json",
                "{ \"compilerOptions\": { \"target\": \"es5\" }, \"include\": [\"src\"], \"exclude\": [\"**/*.test.ts\"] }");
        write("package.json", "{}");
        String program = "enum E {} class A { b?: E } console.log('b' in new A())";
        assertEquals(Set.of("false"), Orders.of(predict("src/deep/a.ts", program, Orders.NODE)));
        assertEquals(Set.of("true"), Orders.of(predict("src/a.test.ts", program, Orders.NODE)));
        assertEquals(Set.of("true"), Orders.of(predict("a.ts", program, Orders.NODE)));
    }

    @Test
    void theTextOfAFunctionThatLostItsTypesIsUnknown() throws IOException {
        String program = "console.log(String((a) => a), String((a: 1) => a))";
        assertEquals(Set.of("(a) => a ‹compiled code›"), Orders.of(predict("a.ts", program, Orders.NODE)));
    }

    @Test
    void aPageGetsItsTypeScriptAsABundlerCompilesIt() throws IOException {
        write("tsconfig.json", "{ \"files\": [], \"references\": [{ \"path\": \"./tsconfig.app.json\" }] }");
        write(
                "tsconfig.app.json",
                "{ \"compilerOptions\": { \"jsxFactory\": \"h\", \"paths\": { \"@/*\": [\"./src/*\"] } } }");
        write("src/view.ts", "export type Tag = string; export const h = (tag: Tag) => tag");
        write("src/main.tsx", "import { h, Tag } from '@/view'; import './view'; console.log(<b /> as Tag)");
        Prediction page = predict("index.html", "<script type=module src=/src/main.tsx></script>", CHROME);
        assertEquals(Set.of("b"), Orders.of(page));
        assertPremise("bundler", page);
        assertPremise("bundler", predict("bare.ts", "enum E { A } console.log(E.A)", CHROME));
    }

    @Test
    void aMessageDoesNotShowOurNameForACompiledImport() {
        String program =
                "import { sep } from 'node:path'; enum Needs { Tsx } try { sep(); } catch (e) { console.log(e.message); }";
        Prediction prediction = Analyzer.predict(Source.of("main.cts", program), Options.DEFAULTS);
        assertEquals(Set.of("(0 , ‹compiled name of an import›) is not a function"), Orders.of(prediction));
    }
}
