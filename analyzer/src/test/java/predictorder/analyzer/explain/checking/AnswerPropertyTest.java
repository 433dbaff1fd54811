package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static predictorder.analyzer.explain.checking.Checks.printing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Judgement.Verdict;

/** The predicted order is accepted in any form, and no form hides a swapped, dropped or changed line. */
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
            changed.set(at, "job 99");

            assertVerdict(Verdict.CORRECT, form.write(lines), lines);
            for (List<String> mistaken : List.of(swapped, dropped, changed)) {
                assertVerdict(Verdict.WRONG, form.write(mistaken), lines);
            }
        }
    }

    private static void assertVerdict(Verdict expected, String answer, List<String> lines) {
        Judgement judgement = Checks.check("node", printing(lines.toArray(String[]::new)), answer);
        assertEquals(expected, judgement.verdict(), () -> answer + " for " + lines + ": " + judgement.reason());
    }
}
