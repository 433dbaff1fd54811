package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.explain.checking.Checks.check;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;

/** What an answer says beside its order. In the tables, ¶ is a line break. */
class ClaimsTest {
    private static final String TIMED = """
            new Promise(() => {}).then(() => console.log('lost'));
            setTimeout(() => console.log('late'), 2000);
            setTimeout(() => console.log('soon'), 500);
            Promise.resolve().then(() => console.log('job'));
            console.log('go');
            """;
    private static final String RACE = """
            console.log('go');
            setTimeout(() => console.log('hare'));
            setImmediate(() => console.log('snail'));
            """;

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '§', textBlock = """
            CORRECT | go job soon late, lost is never printed
            CORRECT | go job soon late (no lost)
            CORRECT | go job soon late，不会输出 lost
            CORRECT | go job soon late (lost is skipped), since timers wait
            UNDECIDED | go job soon late，job 是微任务
            CORRECT | go job (500ms) soon late
            CORRECT | 因为定时器要等，所以 go job soon late
            CORRECT | go first, job, soon, and finally, late
            UNDECIDED | go, job, soon, but late first
            UNDECIDED | go last, job, soon, late
            UNDECIDED | 2秒后输出 late，先输出 go job soon
            UNDECIDED | go job soon late. First go, then job
            UNDECIDED | go job soon late，共 4 个
            UNDECIDED | go job soon late 100%
            WRONG | go job soon late, then lost
            WRONG | go job soon, no late
            WRONG | go job soon late（不输出）
            WRONG | go job soon late, but job does not print
            WRONG | go job soon late because soon never runs
            UNDECIDED | go job soon late and lost never print
            UNDECIDED | go job soon late, no wait, go soon
            CORRECT | go, job (at once), soon after 500ms, late at 2s
            CORRECT | go job¶...0.5 seconds later...¶soon¶// 1.5秒后¶late
            CORRECT | 0ms: go job¶500ms: soon¶2000ms: late
            CORRECT | go job and, after a 500ms delay, soon late
            WRONG | go job soon late after a second
            WRONG | go job soon, late at 1.5s
            WRONG | go job soon late immediately
            WRONG | go job，每隔一秒输出 soon late
            UNDECIDED | go job soon late (it is dropped)
            UNDECIDED | Reversed output: go job soon late
            UNDECIDED | go <- job <- soon <- late
            UNDECIDED | go job because soon waits, then late
            CORRECT | go job soon la te
            """)
    void checksTheClaim(Verdict expected, String answer) {
        for (String runtime : List.of("node", "chrome")) {
            Judgement judgement = check(runtime, TIMED, answer.replace('¶', '\n'));
            assertEquals(expected, judgement.verdict(), judgement.reason());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", textBlock = """
            CORRECT | go, then hare and snail in any order
            CORRECT | go -> snail, hare (any order)
            CORRECT | go, in either order: snail, hare
            CORRECT | go (snail, hare in any order)
            CORRECT | 先 go，然后 snail 和 hare 顺序不确定
            WRONG | go and hare in any order, then snail
            UNDECIDED | go, hare, snail in any order
            UNDECIDED | go hare snail (hare and snail in any order)
            """)
    void checksAnyOrder(Verdict expected, String answer) {
        assertEquals(expected, check("node", RACE, answer).verdict());
    }

    @Test
    void aRhythmIsChecked() {
        String program = "for (var i = 1; i < 4; i++) setTimeout(() => console.log(i), %s);";
        String answer = "每隔一秒输出一个 4，共 3 次";
        assertEquals(
                Verdict.CORRECT,
                check("node", program.formatted("i * 1000"), answer).verdict());
        assertEquals(
                Verdict.WRONG, check("node", program.formatted("1000"), answer).verdict());
    }

    @Test
    void aTimeThatIsNotFixedRefutesNothing() {
        String program = "setTimeout(() => console.log('a'), Math.random() * 2000)";
        assertEquals(Verdict.UNDECIDED, check("node", program, "a after 1.7s").verdict());
    }

    @Test
    void aFalseQueueAndAnUncheckedReasonGetANote() {
        assertEquals(
                List.of(),
                check("node", TIMED, "sync: go; microtask: job; macrotask: soon, late")
                        .notes());
        assertEquals(
                List.of("The order is right, but not \"microtask\": \"soon\" is printed by a macrotask."),
                check("node", TIMED, "sync: go; microtask: job, soon; macrotask: late")
                        .notes());
        assertEquals(
                List.of("Reasons are not checked: because timers wait"),
                check("node", TIMED, "go job soon late because timers wait").notes());
    }

    @Test
    void anUnknownLineTakesInNoSentence() {
        String program = "console.log(Math.random())";
        assertTrue(check("node", program, "0.25").verdict().accepts());
        assertEquals(
                Verdict.UNDECIDED, check("node", program, "It is always null.").verdict());
        assertEquals(Verdict.UNDECIDED, check("node", program, "不会输出").verdict());
    }

    @Test
    void wordsThatAreNotUnderstoodAreNamed() {
        Judgement judgement = check("node", TIMED, "go, soon, blue moon, job, lat");
        assertEquals(Verdict.UNDECIDED, judgement.verdict());
        assertTrue(judgement.reason().endsWith("\"blue moon\", \"lat\""), judgement.reason());
    }

    @Test
    void theProgramMayBeHandedBackWithComments() {
        String program = "setTimeout(() => console.log('a'));%s\nconsole.log('b');%s\n";
        String plain = program.formatted("", "");
        assertEquals(
                Verdict.CORRECT,
                check("node", plain, program.formatted(" // 2nd", " // 1st")).verdict());
        assertEquals(
                Verdict.WRONG,
                check("node", plain, program.formatted(" // 1", " // 2")).verdict());
    }
}
