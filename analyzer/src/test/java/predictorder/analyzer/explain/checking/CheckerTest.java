package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.explain.checking.Checks.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Mistake;
import predictorder.analyzer.report.Judgement.Verdict;

class CheckerTest {
    private static final String TICK_AND_PROMISE = """
            Promise.resolve().then(() => console.log('promise'));
            process.nextTick(() => console.log('tick'));
            console.log('main');
            """;
    private static final String FIFTY_READS = """
            const fs = require('fs');
            for (let i = 0; i < 50; i++) fs.readFile(__filename, () => console.log('read ' + i));
            console.log('asked');
            """;

    private static List<String> holdsOn(Judgement judgement) {
        return judgement.holdsOn().stream()
                .map(setting -> setting.runtime().id() + " " + setting.entry())
                .toList();
    }

    @Test
    void aWrongAnswerGetsItsFirstMistakeTheRuleAndWhereItHolds() {
        Judgement judgement = check("node24", TICK_AND_PROMISE, "main promise tick");
        Mistake mistake = judgement.mistake();
        assertEquals(List.of(1, "tick", "promise"), List.of(mistake.index(), mistake.expected(), mistake.found()));
        assertEquals("why.ticks-first", mistake.rule());
        assertEquals(2, mistake.at().line());
        assertEquals(List.of("node24 MODULE"), holdsOn(judgement));
        assertEquals(List.of("node24 MODULE"), holdsOn(check("node26", TICK_AND_PROMISE, "main promise tick")));
    }

    @Test
    void anOutdatedAnswerIsDated() {
        String program = """
                setImmediate(() => { console.log('a'); Promise.resolve().then(() => console.log('p')); });
                setImmediate(() => console.log('b'));
                """;
        assertEquals(List.of("node10 COMMONJS"), holdsOn(check("node24", program, "a b p")));
    }

    @Test
    void aLineThatNeverPrintsIsExplained() {
        String program =
                "(async () => {\n  await new Promise(() => {});\n  console.log('in');\n})();\nconsole.log('out');";
        assertEquals(
                List.of("\"in\" on line 3 never prints: the await on line 2 never resumes, "
                        + "because its promise never settles."),
                check("node24", program, "out in").mistake().reasons());
    }

    @Test
    void withoutARuntimeEitherHostWillDo() {
        String program = "console.log('a'); Promise.reject(1); setTimeout(() => console.log('b'), 20);";
        assertEquals(JsRuntime.NODE, check(null, program, "a").prediction().runtime());
        Judgement inBrowser = check(null, program, "a b");
        assertEquals(Verdict.CORRECT, inBrowser.verdict());
        assertEquals(JsRuntime.CHROME, inBrowser.prediction().runtime());
        assertEquals(Verdict.WRONG, check("node", program, "a b").verdict());
    }

    @Test
    void codeForNodeIsNotExcusedByFailingInABrowser() {
        assertEquals(
                Verdict.WRONG,
                check(null, "console.log('a'); process.nextTick(() => console.log('b'));", "a")
                        .verdict());
    }

    @Test
    void aFragmentIsUndecidedUnlessTheAnswerExpectsTheError() {
        String program = "console.log('a'); load().then(() => console.log('b'));";
        assertEquals(Verdict.UNDECIDED, check("node", program, "a b").verdict());
        assertEquals(Verdict.UNDECIDED, check("node", program, "a").verdict());
        assertEquals(
                Verdict.CORRECT, check("node", program, "a, ReferenceError").verdict());
    }

    @Test
    void aPartialPredictionRefutesOnlyWhatItReached() {
        String program = "console.log('a'); require('vm').runInThisContext('1'); console.log('b');";
        assertEquals(Verdict.UNDECIDED, check("node", program, "a b").verdict());
        assertFalse(check("node", program, "b a").verdict().accepts());
    }

    @Test
    void theAnswerSteersTheSearch() {
        List<String> reads = new ArrayList<>(
                IntStream.range(0, 50).mapToObj(i -> "read " + i).toList());
        Random random = new Random(1);
        // Four threads share the work, so only neighbours can change places.
        for (int i = 0; i < reads.size(); i += 2) {
            Collections.swap(reads, i, i + random.nextInt(2));
        }
        String order = String.join(", ", reads);
        Judgement found = check("node", FIFTY_READS, "asked, " + order);
        assertEquals(Verdict.POSSIBLE, found.verdict());
        assertTrue(found.race());
        assertEquals(
                Verdict.WRONG, check("node", FIFTY_READS, order + ", asked").verdict());
        Judgement twice = check("node", FIFTY_READS, "asked, " + order.replace(reads.get(49), reads.get(0)));
        assertFalse(twice.verdict().accepts());
    }

    @Test
    void anAnswerMayFollowEndlessOutputFurtherThanReportsShowIt() {
        String counts = IntStream.rangeClosed(1, 24).mapToObj(String::valueOf).collect(Collectors.joining(" "));
        String program = "let n = 0; setInterval(() => console.log(++n), 100);";
        assertEquals(Verdict.CORRECT, check("node", program, counts + " …").verdict());
    }

    @Test
    void aValueThatDecidesTheOrderIsNoRace() {
        Judgement judgement = check("node", "console.log(Math.random() < 0.5 ? 'heads' : 'tails')", "tails");
        assertEquals(Verdict.POSSIBLE, judgement.verdict());
        assertFalse(judgement.race());
    }

    @Test
    void partsOfALineAreJoinedAndLinesOfAnEntryAreSplit() {
        String program =
                "process.stdout.write('a'); process.stdout.write('b\\n'); console.error('!'); console.log('c\\nd');";
        assertEquals(
                Verdict.CORRECT,
                check("node", program, "[\"ab\", \"c\", \"d\"]").verdict());
    }
}
