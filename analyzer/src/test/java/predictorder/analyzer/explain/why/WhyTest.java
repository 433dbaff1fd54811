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
