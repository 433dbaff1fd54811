package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.explain.checking.Checks.printing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;

/** The predicted order is accepted in any form, and no form hides a swapped, dropped, added, changed or negated line. */
class AnswerPropertyTest {
    private static final List<String> LINES = List.of(
            "start",
            "end",
            "then",
            "finally",
            "job 1",
            "job 12",
            "job 1 done",
            "7",
            "42",
            "-3",
            "定时器",
            "微任务1",
            "salt, pepper and oil",
            "state: ok",
            "after 1s",
            "Tick",
            "tick",
            "[ 1, 2 ]",
            "{ a: 'b' }",
            "a -> b");
    private static final List<String> LABELS = List.of("", "Output: ", "输出结果：\n", "// 答案：", "The output will be ");
    private static final List<String> SEPARATORS =
            List.of("\n", "\r\n", " ", "\u00a0", ", ", "，", "、", "; ", " -> ", "→", " / ", "\n- ", "\n// ");
    private static final List<String> WRAPPERS = List.of("%s", "`%s`", "\"%s\"", "“%s”", "**%s**");

    /** Each is true of every line of {@link Checks#printing}, or is no claim. */
    private static final List<String> ASIDES = List.of(
            "%s", "%s (at once)", "%s（立即）", "%s at 0ms", "%s (macrotask)", "%s (a plain call)", "%s x1", "maybe %s");

    private static final List<String> ENDINGS = List.of(
            "", ".", " (not sure)", " because timers wait", "，因为定时器是宏任务", "\nExplanation: the stack empties first");
    private static final List<String> NEGATIONS = List.of(
            "no %s",
            "not %s",
            "never %s",
            "without %s",
            "%s is never printed",
            "%s (never prints)",
            "%s (not printed)",
            "%s won't run",
            "%s doesn't print",
            "%s (skipped)",
            "%s (no)",
            "%s - not logged",
            "%s // never runs",
            "%s (the timer is cancelled)",
            "%s (nope)",
            "%s ✗",
            "~~%s~~",
            "nothing for %s",
            "no output %s",
            "不输出 %s",
            "不会打印%s",
            "没有 %s",
            "%s（不输出）",
            "%s 不会执行",
            "%s（无）",
            "%s 没有输出");

    private record Form(String label, String separator, String wrapper, boolean numbered) {
        String write(List<String> lines) {
            StringJoiner answer = new StringJoiner(numbered ? "\n" : separator, label, "");
            for (int i = 0; i < lines.size(); i++) {
                answer.add((numbered ? " " + (i + 1) + ". " : "") + wrapper.formatted(lines.get(i)));
            }
            return answer.toString();
        }
    }

    private static <T> T pick(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    @Test
    void formsKeepTheVerdict() {
        Random random = new Random(7);
        for (int round = 0; round < 150; round++) {
            List<String> lines = new ArrayList<>(LINES);
            Collections.shuffle(lines, random);
            lines = lines.subList(0, 3 + random.nextInt(5));
            Form form = new Form(
                    pick(LABELS, random), pick(SEPARATORS, random), pick(WRAPPERS, random), random.nextInt(8) == 0);
            int at = random.nextInt(lines.size() - 1);

            List<String> swapped = new ArrayList<>(lines);
            Collections.swap(swapped, at, at + 1);
            List<String> dropped = new ArrayList<>(lines);
            dropped.remove(at);
            List<String> changed = new ArrayList<>(lines);
            changed.set(at, "99");
            List<String> added = new ArrayList<>(lines);
            added.add(at, pick(lines, random));

            assertVerdict(Verdict.CORRECT, form.write(lines), lines);
            for (List<String> mistaken : List.of(swapped, dropped, changed, added)) {
                assertVerdict(Verdict.WRONG, form.write(mistaken), lines);
            }
        }
    }

    @Test
    void noFormGetsAMistakeAccepted() {
        Random random = new Random(17);
        int rightAccepted = 0;
        int rounds = 150;
        for (int round = 0; round < rounds; round++) {
            List<String> lines = new ArrayList<>(LINES);
            Collections.shuffle(lines, random);
            lines = lines.subList(0, 3 + random.nextInt(4));
            Form form = new Form(pick(LABELS, random), pick(SEPARATORS, random), "%s", random.nextInt(8) == 0);
            String wrapper = pick(WRAPPERS, random);
            List<String> right = new ArrayList<>();
            for (String line : lines) {
                right.add((random.nextInt(3) == 0 ? pick(ASIDES, random) : "%s").formatted(wrapper.formatted(line)));
            }
            String ending = pick(ENDINGS, random);
            List<String> answers = new ArrayList<>(List.of(form.write(right) + ending));
            for (int at = 0; at < right.size(); at++) {
                for (List<String> mistaken : mistakesAt(at, right, random)) {
                    answers.add(form.write(mistaken) + ending);
                }
            }
            List<Judgement> judgements = Checks.checkAll(printing(lines.toArray(String[]::new)), answers);
            rightAccepted += judgements.get(0).verdict() == Verdict.CORRECT ? 1 : 0;
            assertNotEquals(Verdict.WRONG, judgements.get(0).verdict(), answers.get(0) + " for " + lines);
            for (Judgement judgement : judgements.subList(1, judgements.size())) {
                assertFalse(judgement.verdict().accepts(), judgement.answer() + " for " + lines);
            }
        }
        assertTrue(rightAccepted > rounds * 0.9, "only " + rightAccepted + " right answers were accepted");
    }

    private static List<List<String>> mistakesAt(int at, List<String> right, Random random) {
        List<String> swapped = new ArrayList<>(right);
        Collections.swap(swapped, at, (at + 1) % right.size());
        List<String> dropped = new ArrayList<>(right);
        dropped.remove(at);
        List<String> added = new ArrayList<>(right);
        added.add(at + random.nextInt(2), pick(right, random));
        List<String> negated = new ArrayList<>(right);
        negated.set(at, pick(NEGATIONS, random).formatted(right.get(at)));
        return List.of(swapped, dropped, added, negated);
    }

    private static void assertVerdict(Verdict expected, String answer, List<String> lines) {
        Judgement judgement = Checks.check("node", printing(lines.toArray(String[]::new)), answer);
        assertEquals(expected, judgement.verdict(), () -> answer + " for " + lines + ": " + judgement.reason());
    }
}
