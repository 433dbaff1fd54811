package predictorder.analyzer.explain.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.analyzer.report.Source;

class ComparerTest {
    private static final String AWAIT_AGAINST_THEN = """
            (async () => { await Promise.resolve(); console.log('await'); })();
            Promise.resolve().then(() => console.log('then'));
            """;

    private static RuntimeComparison compare(String name, String program, int... majors) {
        List<JsRuntime> runtimes =
                Arrays.stream(majors).mapToObj(JsRuntime::node).toList();
        return Analyzer.compare(Source.of(name, program), Options.DEFAULTS, runtimes);
    }

    /** Each difference as its rule and the major that changed it. */
    private static List<String> causes(RuntimeComparison comparison) {
        return comparison.differences().stream()
                .map(found -> found.rule().replace("compare.", "") + (found.since() == null ? "" : " " + found.since()))
                .toList();
    }

    private static void assertCause(String expected, String program, int older, int newer) {
        assertEquals(List.of(expected), causes(compare("a.cjs", program, older, newer)));
    }

    @Test
    void endlessOutputsAreComparedPastTheirStart() {
        String late = "let n = 0; setInterval(() => { console.log(%s); if (++n === 50) console.log(%s) }, 10)";
        for (String line : List.of("'tick'", "n")) {
            assertEquals(
                    RuntimeComparison.Verdict.DIFFERENT,
                    compare("a.cjs", late.formatted(line, "typeof structuredClone"), 12, 24)
                            .verdict());
            assertEquals(
                    RuntimeComparison.Verdict.SAME,
                    compare("a.cjs", late.formatted(line, "typeof Promise"), 12, 24)
                            .verdict());
        }
    }

    @Test
    void onlyNode10PaysThreeMicrotasksForAwait() {
        RuntimeComparison comparison = compare("a.js", AWAIT_AGAINST_THEN);
        assertEquals(RuntimeComparison.Verdict.DIFFERENT, comparison.verdict());
        assertEquals(List.of("await-cost 12"), causes(comparison));
        assertEquals(14, comparison.columns().get(0).settings().size());
        assertEquals(
                List.of(new RuntimeComparison.Setting(JsRuntime.node(10), EntryKind.COMMONJS)),
                comparison.columns().get(1).settings());
    }

    @Test
    void theCauseIsTheRuleAtTheFirstDifferenceAndNotAnyThatTheProgramMeets() {
        assertCause("drain-between-callbacks 11", """
                (async () => { await Promise.resolve(); })();
                setImmediate(() => process.nextTick(() => console.log('tick')));
                setImmediate(() => console.log('second'));
                """, 10, 26);
    }

    @Test
    void theMajorThatChangedARuleMayLieBetweenThoseCompared() {
        assertCause("rejection-fatal 15", "Promise.reject(1); setTimeout(() => console.log('alive'), 50)", 12, 18);
        assertCause("syntax 14", "console.log(null ?? 1)", 12, 18);
        assertCause("api-added 22", "Promise.withResolvers(); console.log('ok')", 18, 26);
        assertCause("api-removed 23", "console.log(require('util').isString(''))", 22, 26);
        assertCause("value-changed 17", "console.log(typeof structuredClone)", 12, 18);
    }

    @Test
    void anEsModuleStandsBesideCommonJsWhereBothApply() {
        String program = "process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('micro'));";
        assertEquals(List.of("module-microtask"), causes(compare("a.js", program, 24)));
        assertEquals(List.of(), causes(compare("a.js", program + "require('path');", 24)));
        assertEquals(List.of("entry-synchronous 26"), causes(compare("a.mjs", program, 24, 26)));
        assertEquals(List.of("module-throws"), causes(compare("a.js", "total = 1; console.log(total)", 24)));
    }

    @Test
    void aRaceThatOnlyOneSideHasIsADifference() {
        String program = "setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));";
        assertEquals(List.of("entry-before-loop 22"), causes(compare("a.mjs", program, 20, 22)));
    }

    @Test
    void aBrowserOutlivesAnUncaughtError() {
        Source source = Source.of("a.js", "setTimeout(() => console.log('later')); throw new Error('now');");

        assertEquals(
                List.of("host-crash"),
                causes(Analyzer.compare(source, Options.DEFAULTS, List.of(JsRuntime.NODE, JsRuntime.CHROME))));
    }

    @Test
    void timersFromOneHelperAreToldApart() {
        Source source = Source.of("a.js", """
                const later = (name, delay) => setTimeout(() => console.log(name), delay);
                const block = time => { for (const end = Date.now() + time; Date.now() < end; ); };
                later('first', 100); later('long', 150); block(90); later('second', 100); block(300);
                """);
        assertEquals(
                List.of("host-timers"),
                causes(Analyzer.compare(source, Options.DEFAULTS, List.of(JsRuntime.NODE, JsRuntime.CHROME))));
    }

    @Test
    void hostsThatTheCodeDoesNotFitAreLeftOutWithAWord() {
        for (String program : List.of("setImmediate(() => {})", "import 'fs'", "requestAnimationFrame(() => {})")) {
            RuntimeComparison comparison = compare("a.js", program);
            assertEquals(1, comparison.leftOut().size(), program);
            assertEquals(
                    1,
                    comparison.columns().stream()
                            .flatMap(column -> column.settings().stream())
                            .map(setting -> setting.runtime().isNode())
                            .distinct()
                            .count());
        }
    }

    @Test
    void agreementOfPartialAnswersIsUndecided() {
        assertEquals(
                RuntimeComparison.Verdict.SAME,
                compare("a.js", "console.log(1)").verdict());
        assertEquals(
                RuntimeComparison.Verdict.UNDECIDED,
                compare("a.js", "require('vm').runInThisContext('')").verdict());
    }

    @Test
    void aFileThatParsesNowhereIsRejected() {
        RuntimeComparison comparison = compare("a.js", "let let let");
        assertEquals(RuntimeComparison.Verdict.REJECTED, comparison.verdict());
        assertEquals("syntax-error", comparison.diagnostics().get(0).code());
    }
}
