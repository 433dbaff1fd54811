package predictorder.analyzer.explain.why;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.Explanation.Verdict;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;

class WhyTest {
    private static final String PROGRAM = """
            setTimeout(() => console.log('timer'), 100);
            setImmediate(() => console.log('immediate'));
            Promise.resolve().then(() => {}).then(() => console.log('second'));
            Promise.resolve().then(() => { process.nextTick(() => console.log('inner')); console.log('first'); });
            process.nextTick(() => console.log('tick'));
            for (const word of ['main', 'main']) console.log(word);
            Promise.reject().then(() => console.log('skipped'), () => {});
            clearTimeout(setTimeout(() => console.log('cleared')));
            function idle() { console.log('uncalled'); }
            setTimeout(() => console.log('twin'), 100);
            setTimeout(() => console.log('late'), 900);
            """;

    private static Explanation why(String program, String first, String second) {
        return Analyzer.why(Source.of("main.js", program), Options.DEFAULTS, first, second);
    }

    @ParameterizedTest
    @CsvSource({
        "main, main#2, why.run-to-completion",
        "main, tick, why.queued-meanwhile",
        "tick, first, why.ticks-first",
        "first, second, why.first-in-first-out",
        "second, inner, why.microtasks-drain",
        "inner, :2, why.ticks-before-macrotask",
        "first, timer, why.microtasks-before-macrotask",
        "immediate, timer, why.phases",
        "timer, twin, why.started-first",
        "twin, late, why.due-first"
    })
    void namesTheRuleThatDecides(String first, String second, String rule) {
        Explanation forwards = why(PROGRAM, first, second);
        Explanation backwards = why(PROGRAM, second, first);
        assertEquals(List.of(Verdict.ALWAYS, Verdict.NEVER), List.of(forwards.verdict(), backwards.verdict()));
        assertEquals(rule, forwards.cases().get(0).rule());
        assertEquals(rule, backwards.cases().get(0).rule());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            main.js | node26 | why.raised-delay | to 1 ms | \
                setTimeout(() => log('a'), 1); setTimeout(() => log('b'), 0);
            main.js | node10 | why.timer-batch | as a batch | \
                setTimeout(() => process.nextTick(log, 'b')); setTimeout(log, 0, 'a');
            main.mjs | node24 | why.module-in-microtask | inside a microtask | \
                process.nextTick(log, 'b'); queueMicrotask(() => log('a'));
            main.js | node26 | why.first-in-first-out | The finally on | \
                p.finally(() => {}).then(() => log('b')); p.then().then(() => log('a'));
            main.js | node26 | why.first-in-first-out | returns a promise | \
                p.then(() => p).then(() => log('b')); p.then().then(() => log('a'));
            main.js | node26 | why.first-in-first-out | that it yields | \
                (async function* () { yield 1; })().next().then(() => log('b')); p.then(() => log('a'));
            main.js | node26 | why.due-first | (leads to "a") | \
                for (const [ms, s] of [[200, 'b'], [100, 'a']]) new Promise(r => setTimeout(r, ms)).then(() => log(s));
            main.js | node26 | why.due-first | at about 100 ms | \
                setTimeout(log, 100, 'a'); setTimeout(log, 200, 'b'); for (const t = Date.now(); Date.now() - t < 500; );
            main.js | node26 | why.synchronous-event | at once | \
                new (require('events'))().on('x', () => log('a')).emit('x'); log('b');
            main.js | node26 | why.emit-order | by another | \
                new (require('events'))().on('x', () => log('a')).on('x', () => log('b')).emit('x');
            main.js | node26 | why.run-to-completion | executor at once | \
                new Promise(() => log('a')); log('b');
            main.js | node26 | why.run-to-completion | only at an await | \
                (async () => { log('a'); await 0; })(); log('b');
            main.js | node26 | why.queued-meanwhile | result is at hand | \
                (async () => { await 0; log('b'); })(); log('a');
            main.js | node26 | why.first-in-first-out | combines promises | \
                Promise.all([p]).then(() => log('b')); p.then(() => log('a'));
            main.js | node26 | why.first-in-first-out | passing the rejection | \
                Promise.reject().then(log).catch(() => log('b')); p.then(() => log('a'));
            main.js | node26 | why.first-in-first-out | only when its promise | \
                let go; new Promise(r => go = r).then(() => log('b')); p.then(() => log('a')); go();
            main.js | node26 | why.exit-last | nothing else is left | \
                process.on('exit', () => log('b')); setTimeout(log, 9, 'a');
            main.html | chrome | why.frame-order | queue is emptied | \
                requestAnimationFrame(() => p.then(() => log('a'))); requestAnimationFrame(() => log('b'));
            main.html | chrome | why.page-steps | fixed steps | \
                onload = () => log('b'); addEventListener('DOMContentLoaded', () => log('a'));
            main.html | chrome | why.queued-meanwhile | still on the stack | \
                go.onclick = () => { p.then(() => log('b')); log('a'); }; go.click();
            main.html | chrome | why.between-listeners | in one task | \
                go.onclick = () => p.then(() => log('a')); document.body.onclick = () => log('b'); // @user click #go
            """)
    void namesTheCause(String file, String runtime, String rule, String words, String code) {
        String script = "const log = console.log, p = Promise.resolve();\n" + code.replace("// ", "\n// ") + "\n";
        String text = file.endsWith(".html") ? "<button id=go></button><script>\n" + script + "</script>" : script;
        Options options = Options.DEFAULTS.withRuntime(JsRuntime.parse(runtime).orElseThrow());
        Explanation.Case found =
                Analyzer.why(Source.of(file, text), options, "a", "b").cases().get(0);
        assertEquals(rule, found.rule());
        assertTrue(
                String.join(" ", found.reasons()).contains(words),
                found.reasons().toString());
    }

    @Test
    void aChainLeadsFromTheScriptToTheLine() {
        List<Step> steps =
                why(PROGRAM, "second", null).cases().get(0).chains().get(0).steps();
        assertEquals(
                "[RUN, QUEUE, RUN, QUEUE, RUN, PRINT]",
                steps.stream().map(Step::kind).toList().toString());
    }

    @ParameterizedTest
    @CsvSource({
        "skipped, the promise is rejected",
        "cleared, is cancelled on line 8",
        ":9, nothing calls the function idle"
    })
    void saysWhyALineNeverPrints(String line, String words) {
        Explanation explanation = why(PROGRAM, line, null);
        assertEquals(Verdict.NEVER, explanation.verdict());
        String reason = explanation.cases().get(0).reasons().get(0);
        assertTrue(reason.contains(words), reason);
    }

    @Test
    void aRaceDependsAndShowsBothWays() {
        Explanation explanation =
                why("setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));", "t", "i");
        assertEquals(Verdict.DEPENDS, explanation.verdict());
        assertEquals(
                Condition.Kind.TIMING, explanation.cases().get(1).when().get(0).kind());
    }

    @Test
    void looksBeyondTheOrdersThatAreListed() {
        String reads = "for (let i = 0; i < 30; i++) require('fs').readFile(__filename, () => console.log('r' + i));"
                + "console.log('go');";
        assertEquals(Verdict.DEPENDS, why(reads, "r28", "r29").verdict());
        assertEquals(Verdict.ALWAYS, why(reads, "go", "r29").verdict());
    }

    @Test
    void aLineThatIsNowhereIsNotFound() {
        assertEquals(Verdict.NOT_FOUND, why(PROGRAM, "elsewhere", null).verdict());
        assertEquals(Verdict.NOT_FOUND, why(PROGRAM, "main", ":6").verdict());
    }
}
