package predictorder.analyzer.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.analyzer.report.Source;

/** No claim rests on a guess, on what only something outside can start, or on what a cut-off output lacks. */
class CertaintyTest {
    private static final String RACE = "setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));";
    private static final String SERVER = """
            const server = require('http').createServer((request, response) => {
              console.log('request', request.url);
              response.end();
            });
            server.listen(0, '127.0.0.1', () => console.log('listening'));
            process.on('SIGTERM', () => {
              console.log('shutting down');
              server.close();
            });
            if (!server) console.log('no server');
            """;
    private static final String COUNTER = """
            let n = 0;
            setInterval(() => console.log('n' + n++), 1000);
            function idle() { console.log('idle'); }
            """;

    private static Prediction predict(String program) {
        return Analyzer.predict(Source.of("main.js", program), Options.DEFAULTS);
    }

    private static List<String> codes(Prediction prediction) {
        return prediction.diagnostics().stream()
                .map(Diagnostic::code)
                .filter(code -> !code.equals("package-not-installed"))
                .toList();
    }

    private static Explanation why(String program, String first, String second) {
        return Analyzer.why(Source.of("main.js", program), Options.DEFAULTS, first, second);
    }

    private static Judgement check(String program, String answer) {
        return Analyzer.check(Source.of("main.js", program), Options.DEFAULTS, List.of(answer))
                .get(0);
    }

    private static void assertSays(String words, String text) {
        assertTrue(text.contains(words), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "require('absent-package'); console.log('a');",
                "require('absent-package').parallel([() => setTimeout(() => console.log('t')), "
                        + "() => setImmediate(() => console.log('i'))]);",
                """
                const mutex = new (require('absent-package').Mutex)();
                for (const name of ['a', 'b']) (async () => {
                  const release = await mutex.acquire();
                  console.log('enter', name);
                  await require('fs').promises.stat(__filename);
                  console.log('leave', name);
                  release();
                })();
                """,
                "const lock = require('absent-package'); if (lock.tryAcquire()) { " + RACE + " }",
                "setTimeout(() => console.log('a'), require('absent-package').delay); "
                        + "setTimeout(() => console.log('b'), 50);",
                "require('absent-package').watch(Promise.reject(1));",
                "const stop = require('absent-package'); setTimeout(console.log); for (;;) stop();",
                "console.log('a'); require('child_process').execSync('true'); console.log('b');",
                "let calls = 0; Array.from({ length: 99 }, (_, i) => i % 7).sort((a, b) => (calls++, a - b)); "
                        + "console.log(calls);"
            })
    void aGuessMakesTheAnswerPartialAndWarnsOfNothingElse(String program) {
        Prediction prediction = predict(program);
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertEquals(
                List.of("assumed"),
                codes(prediction).stream().filter(code -> !code.equals("limit")).toList());
        assertFalse(prediction.certainty().race());
        assertFalse(prediction.certainty().rulesOutRace());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const a = new Date(), b = new Date(); console.log(b.getFullYear() < a.getFullYear());",
                "console.log(new Date().getDay() === 0, new Date().getDay() === 3);",
                "const s = process.title; if (s.startsWith('/') && !s.includes('/')) console.log('impossible');",
                "const s = process.title; if (!s.includes('/') && s.startsWith('/')) console.log('impossible');",
                "const b = Buffer.allocUnsafe(2); b[0] = 1; console.log(b[1]);",
                "console.log(new Uint8Array(Buffer.from('hi').buffer).length);",
                "const b = Buffer.concat([Buffer.alloc(2)]); console.log(b.byteOffset, b.buffer.byteLength);",
                "console.log(new DataView(Buffer.from([2, 0]).buffer).getUint8(0));",
                "const b = Buffer.from('hi'); console.log(new Uint8Array(b.buffer, b.byteOffset).length);",
                "console.log(Buffer.from('a').buffer === Buffer.from('b').buffer);",
                "const b = Buffer.from('a'); structuredClone(b, { transfer: [b.buffer] }); console.log(b.length);",
                "console.log(structuredClone(Buffer.from('a')).buffer.byteLength);",
                "const b = Buffer.from('abcd'); console.log(b.buffer.slice(b.byteOffset, b.byteLength));",
                "const b = Buffer.from('abcd'); console.log(new Uint32Array(b.buffer, b.byteOffset, b.length));",
                "console.log({ title: process.title });",
                "const p = new URLSearchParams(), a = Math.random(); p.set(a, 1); p.set(Math.random(), 2); "
                        + "console.log(p.get(a));"
            })
    void whatIsNotCheckedAboutUnknownsMakesTheAnswerPartial(String program) {
        assertTrue(predict(program).certainty().restsOnGuess());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "const d = new Date(); console.log(d.getDay() === 0, d.getDay() === 3, d.getHours() < 12);",
                "const b = Buffer.allocUnsafe(8); b.write('ab'); console.log(b.toString('utf8', 0, 2));",
                "console.log({ id: Math.random() }, { key: crypto.randomUUID() });"
            })
    void whatIsCheckedAboutUnknownsStaysCertain(String program) {
        assertTrue(predict(program).allOrdersListed());
    }

    @Test
    void anAddedLoaderStopsTheRequireThatItCouldServe() {
        Prediction prediction = predict("require.extensions['.hbs'] = () => {}; require('path'); console.log('added');"
                + " try { require('./page'); } catch { console.log('missing'); }");
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertEquals(Set.of("added"), Orders.of(prediction));
    }

    @Test
    void aConditionOnAComputedNumberSaysSo() {
        Prediction prediction = predict("console.log(10 - Math.random() * 10 > 1);");
        assertSays("a number based on", prediction.orders().get(1).when().get(0).text());
    }

    @Test
    void aStyleThatTheBrowserMayRespellIsUnknownInMarkup() {
        Source source = Source.of(
                "main.js", "document.body.style.color = '#f00'; console.log(document.body.getAttribute('style'));");
        Prediction prediction = Analyzer.predict(source, Options.DEFAULTS.withRuntime(JsRuntime.CHROME));
        assertSays("color: ‹", prediction.orders().get(0).output().get(0).text());
    }

    @Test
    void theOffsetOfAPooledBufferIsUnknownButAligned() {
        Prediction prediction =
                predict("const { byteOffset } = Buffer.from('a'); console.log(byteOffset, byteOffset % 4);");
        assertEquals(Set.of("‹offset in the pool› 0"), Orders.of(prediction));
    }

    @Test
    void aPromptCanBeCancelled() {
        Source source = Source.of("main.js", "console.log(prompt() === null);");
        Prediction prediction = Analyzer.predict(source, Options.DEFAULTS.withRuntime(JsRuntime.CHROME));
        assertEquals(2, prediction.orders().size());
    }

    @Test
    void aRaceBetweenModelledThingsSurvivesAGuessThatCannotReachThem() {
        for (String program : List.of(
                "require('absent-package').config(); " + RACE,
                RACE + "setTimeout(() => require('absent-package').run(() => {}), 500);")) {
            Prediction prediction = predict(program);
            assertEquals(Prediction.Verdict.SEVERAL_ORDERS, prediction.verdict());
            assertEquals(List.of("assumed", "race"), codes(prediction));
            assertFalse(prediction.allOrdersListed());
        }
    }

    @Test
    void textOfUnknownStructureMayFailToParse() {
        String parses = "try { JSON.parse(%s); console.log('parsed'); } catch { console.log('broken'); }";
        assertEquals(Set.of("parsed", "broken"), Orders.of(predict(parses.formatted("process.cwd()"))));
        assertEquals(Set.of("parsed"), Orders.of(predict(parses.formatted("JSON.stringify([Math.random()])"))));
    }

    @Test
    void aBlockingCallMayTakeAnyTimeOrThrow() {
        Prediction prediction = predict("""
                setTimeout(() => console.log('100'), 100);
                try { require('child_process').execSync('make'); } catch { console.log('failed'); }
                setTimeout(() => console.log('0'));
                """);
        assertEquals(Set.of("0 100", "100 0", "failed 0 100", "failed 100 0"), Orders.of(prediction));
    }

    @Test
    void aFailureThatNothingCanCatchIsLeftToTheGuess() {
        String run = "function run() { require('child_process').execSync('make'); console.log('made'); } ";
        Prediction bare = predict(run + "run();");
        assertEquals(Set.of("made"), Orders.of(bare));
        assertEquals(Prediction.Verdict.INCOMPLETE, bare.verdict());
        assertEquals(
                Set.of("made", "failed"),
                Orders.of(predict(run + "new Promise(run).catch(() => console.log('failed'));")));
    }

    @Test
    void whatPrecedesEveryGuessIsStillClaimed() {
        String program = "console.log('a'); console.log('b'); require('absent-package').go(); console.log('c');";
        assertEquals(Explanation.Verdict.ALWAYS, why(program, "a", "b").verdict());
        assertEquals(Judgement.Verdict.WRONG, check(program, "b, a, c").verdict());

        Explanation explanation = why(program, "a", "c");
        assertEquals(Explanation.Verdict.UNDECIDED, explanation.verdict());
        assertSays("absent-package", explanation.reason());
        Judgement longer = check(program, "a, b, c, c");
        assertEquals(Judgement.Verdict.UNDECIDED, longer.verdict());
        assertSays("absent-package", longer.reason());
        Judgement same = check(program, "a, b, c");
        assertEquals(Judgement.Verdict.POSSIBLE, same.verdict());
        assertSays("absent-package", same.reason());
    }

    @Test
    void runtimesAreNotComparedThroughAGuess() {
        String program = "require('absent-package').go({}); for (const n of [1, 2]) "
                + "setTimeout(() => { console.log(n); Promise.resolve().then(() => console.log(-n)); });";
        assertEquals(
                RuntimeComparison.Verdict.UNDECIDED,
                Analyzer.compare(
                                Source.of("main.js", program),
                                Options.DEFAULTS,
                                List.of(JsRuntime.node(10), JsRuntime.NODE))
                        .verdict());
    }

    @Test
    void whatSomethingOutsideCanStartDependsOnThat() {
        Explanation signal = why(SERVER, "shutting down", null);
        assertEquals(Explanation.Verdict.DEPENDS, signal.verdict());
        assertSays("SIGTERM", signal.reason());
        Explanation request = why(SERVER, "request", null);
        assertEquals(Explanation.Verdict.DEPENDS, request.verdict());
        assertSays("a connection to the server", request.reason());
        assertEquals(Explanation.Verdict.NEVER, why(SERVER, "no server", null).verdict());
        assertEquals(
                Judgement.Verdict.UNDECIDED,
                check(SERVER, "listening, shutting down").verdict());
        assertEquals(
                1,
                Analyzer.forEditor(Source.of("main.js", SERVER), Options.DEFAULTS)
                        .silentCalls()
                        .size());

        String page = "document.addEventListener('keydown', () => console.log('key'));";
        assertSays("keydown", why(page, "key", null).reason());
        String input = "process.stdin.on('data', (text) => { if (text.length > 9) console.log('long'); });";
        assertEquals(Explanation.Verdict.UNDECIDED, why(input, "long", null).verdict());
    }

    @Test
    void anImporterCanSettleAPromise() {
        String waits = "let go; new Promise((resolve) => (go = resolve)).then(() => console.log('ready'));";
        assertEquals(List.of("never-prints"), codes(predict(waits + "module.exports = { size: 1 };")));
        assertEquals(List.of(), codes(predict(waits + "module.exports = { go };")));
        assertEquals(List.of(), codes(predict(waits + "export { go };")));
    }

    @Test
    void aLineIsFoundByHowItsCallStartsIt() {
        String program = "Promise.resolve(1).then((id) => console.log('loaded user', id));"
                + "setTimeout(() => console.log('saved'), 100);";
        Explanation explanation = why(program, "loaded user", "saved");
        assertEquals(Explanation.Verdict.ALWAYS, explanation.verdict());
        assertSays("loaded user 1", explanation.cases().get(0).text());
    }

    @Test
    void aBrowserHasNoOrderForAProgramThatImportsACoreModule() {
        assertEquals(List.of(), codes(predict("""
                import { setTimeout as sleep } from 'timers/promises';
                try {
                  await sleep(500, null, { signal: AbortSignal.timeout(50) });
                } catch (error) {
                  console.log(error.name, error.cause.name);
                }
                """)));
    }

    @Test
    void nothingFollowsFromWhatACutOffOutputLacks() {
        assertEquals(Explanation.Verdict.UNDECIDED, why(COUNTER, "n5000", null).verdict());
        assertEquals(
                Explanation.Verdict.UNDECIDED, why(COUNTER, ":2#5000", null).verdict());
        assertEquals(Explanation.Verdict.NEVER, why(COUNTER, "idle", null).verdict());

        String late = "let n = 0; setInterval(() => { if (++n === 300) console.log('five minutes'); }, 1000);"
                + "console.log('start');";
        Judgement whole = check(late, "start, five minutes");
        assertEquals(Judgement.Verdict.CORRECT, whole.verdict());
        assertEquals(List.of(), whole.notes());
        Source source = Source.of("main.js", late);
        Options tight = Options.DEFAULTS.withBudget(24, 1_500);
        assertEquals(
                Judgement.Verdict.UNDECIDED,
                Analyzer.check(source, tight, List.of("start, five minutes"))
                        .get(0)
                        .verdict());
        assertEquals(
                Explanation.Verdict.UNDECIDED,
                Analyzer.why(source, tight, "five minutes", null).verdict());
    }

    @Test
    void aCallThatPrintsTheSameTextOnAnotherBranchIsNotSilent() {
        Source source = Source.of("main.js", "if (Math.random() < 0.5) console.log('a'); else console.log('a');");
        assertEquals(List.of(), Analyzer.forEditor(source, Options.DEFAULTS).silentCalls());
    }

    @Test
    void aDateInAnAnswerOfSeveralLinesIsNotTakenApart() {
        Judgement judgement = check(
                "for (const step of ['boot', 'load', 'serve']) console.log(`${new Date().toISOString()} INFO ${step}`);",
                "2027-01-01T01:00:00.005Z INFO serve\n2027-01-01T01:00:00.006Z INFO load");
        assertEquals(2, judgement.reading().size());
        assertEquals(0, judgement.mistake().index());
        assertSays("INFO boot", judgement.mistake().expected());
    }
}
