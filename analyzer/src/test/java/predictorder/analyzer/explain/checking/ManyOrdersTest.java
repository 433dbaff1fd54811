package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.explain.checking.Checks.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;

/** Answers and excerpts for programs whose orders are too many to list. */
class ManyOrdersTest {
    private static String tasks(int count, String lines, String text) {
        return """
                const sleep = () => new Promise(done => setTimeout(done, Math.random() * 1000));
                async function task(n) {
                  for (let i = 1; i <= %s; i++) { await sleep(); console.log(%s); }
                }
                console.log('start');
                Promise.all(Array.from({ length: %d }, (_, n) => task(n))).then(() => console.log('end'));
                """.formatted(lines, text, count);
    }

    /** A random interleaving of tasks that print one to three lines. */
    private static List<String> interleaving(int count, Random random) {
        List<Integer> turns = new ArrayList<>();
        for (int task = 0; task < count; task++) {
            turns.addAll(Collections.nCopies(task % 3 + 1, task));
        }
        Collections.shuffle(turns, random);
        int[] printed = new int[count];
        List<String> lines = new ArrayList<>(List.of("start"));
        for (int task : turns) {
            lines.add("t" + task + " #" + ++printed[task]);
        }
        lines.add("end");
        return lines;
    }

    @Test
    void everyInterleavingIsPossibleAndNothingElse() {
        Random random = new Random(15);
        for (int count = 8; count <= 12; count += 2) {
            String program = tasks(count, "n % 3 + 1", "`t${n} #${i}`");
            List<String> lines = interleaving(count, random);
            Judgement found = check("node", program, String.join("\n", lines));
            assertEquals(Verdict.POSSIBLE, found.verdict(), found.reason());
            assertFalse(found.prediction().orders().get(found.order()).when().isEmpty());
            assertEquals(
                    Verdict.POSSIBLE,
                    Checks.checkExcerpt(program, String.join("\n", lines.subList(7, 13)))
                            .verdict());
            assertEquals(
                    Verdict.UNDECIDED,
                    check("node", program, String.join("\n", lines.subList(7, 13)))
                            .verdict());
            assertEquals(
                    Verdict.WRONG,
                    Checks.checkExcerpt(program, "t2 #1\nt1 #1\nt2 #3").verdict());

            Collections.swap(lines, lines.indexOf("t5 #2"), lines.indexOf("t5 #3"));
            Judgement refuted = check("node", program, String.join("\n", lines));
            assertEquals(Verdict.WRONG, refuted.verdict(), refuted.reason());
            assertEquals("t5 #3", refuted.mistake().found());
        }
    }

    @Test
    void tasksThatPrintTheSameTextAreToldApart() {
        String program = tasks(12, "2", "i === 1 ? 'open' : 'shut'");
        assertEquals(
                Verdict.POSSIBLE,
                check("node", program, "start " + "open shut ".repeat(12) + "end")
                        .verdict());
        assertEquals(
                Verdict.WRONG,
                check("node", program, "start " + "open shut ".repeat(11) + "shut open end")
                        .verdict());
    }

    @Test
    void anyOrderIsCheckedAgainstThePattern() {
        String program = tasks(8, "1", "'t' + n");
        assertEquals(
                Verdict.CORRECT,
                check("node", program, "start, then t7 t1 t2 t3 t4 t5 t6 t0 in any order, then end")
                        .verdict());
        assertEquals(
                Verdict.POSSIBLE,
                check("node", program, "start t7, then t1 t2 t3 t4 t5 t6 t0 in any order, then end")
                        .verdict());
        Judgement chained = check(
                "node",
                tasks(8, "(n ? 1 : 2)", "`t${n}.${i}`"),
                "start, then t0.1, t0.2, t1.1, t2.1, t3.1, t4.1, t5.1, t6.1, t7.1 in any order, then end");
        assertEquals(Verdict.WRONG, chained.verdict());
        assertTrue(chained.reason().endsWith("\"t0.1\" always precedes \"t0.2\""), chained.reason());
    }

    @Test
    void anExcerptIsSoughtWhereThereIsNoPattern() {
        String program = """
                for (const name of 'abcde') \
                setTimeout(() => { console.log(name + 1); console.log(name + 2); }, Math.random() * 99);
                """;
        assertEquals(
                Verdict.POSSIBLE,
                Checks.checkExcerpt(program, "e2 d1 d2 c1 c2 b1 b2 a1").verdict());
        assertEquals(Verdict.WRONG, Checks.checkExcerpt(program, "e1 d1").verdict());
    }

    @Test
    void aStretchOfALongLogIsNamedWithoutTheOption() {
        String program = "for (let i = 1; i <= 30; i++) setTimeout(() => console.log('row', i));";
        Judgement stretch = check("node", program, "row 8\nrow 9\nrow 10");
        assertEquals(Verdict.UNDECIDED, stretch.verdict());
        assertTrue(stretch.reason().contains("lines 8 to 10"), stretch.reason());
        assertEquals(
                Verdict.WRONG, check("node", program, "row 8\nrow 10\nrow 9").verdict());
    }

    @Test
    void anExcerptIsAStretchWithoutHoles() {
        String program = Checks.printing("a", "b", "c", "d");
        Judgement stretch = Checks.checkExcerpt(program, "b c");
        assertEquals(Verdict.POSSIBLE, stretch.verdict());
        assertTrue(stretch.reason().contains("lines 2 to 3"), stretch.reason());
        assertEquals(Verdict.WRONG, Checks.checkExcerpt(program, "b d").verdict());
        Judgement asAnswer = check("node", program, "b c");
        assertEquals(Verdict.WRONG, asAnswer.verdict());
        assertTrue(asAnswer.notes().get(0).contains("--excerpt"));
    }
}
