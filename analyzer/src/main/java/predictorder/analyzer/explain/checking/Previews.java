package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.grammar.answer.Answer;

/** Consoles shorten nested values, as in {@code [{…}]}, and an answer that spells them out is not wrong for that. */
final class Previews {
    private static final Pattern SHORTENED = Pattern.compile("…[}\\]]|\\bArray\\(\\d+\\)|\\[(?:Object|Array)]");

    private Previews() {}

    /** Tries a refuted answer again with the values as Node prints them, which is deeper than DevTools does. */
    static AnswerAttempt opened(
            CheckedProgram checked, AnswerAttempt refuted, Answer answer, List<AnswerText> readings) {
        if (!failsAtShortenedValue(refuted)) {
            return refuted;
        }
        Order order = checked.prediction().orders().get(refuted.index());
        CheckedProgram node = checked.prediction().runtime().isNode() ? null : checked.glanceAt(JsRuntime.NODE, null);
        for (Order twin : node == null ? List.<Order>of() : node.prediction().orders()) {
            Order opened = withValuesOf(twin, order);
            if (opened != null) {
                return doubtedIfShortened(
                        AnswerAttempt.of(refuted.index(), opened, answer, readings, checked.vocabulary()));
            }
        }
        return doubtedIfShortened(refuted);
    }

    private static AnswerAttempt doubtedIfShortened(AnswerAttempt attempt) {
        return failsAtShortenedValue(attempt) ? attempt.doubted("check.preview") : attempt;
    }

    /** Whether the first line that disagrees is shortened, and the answer has an array or object in its place. */
    private static boolean failsAtShortenedValue(AnswerAttempt attempt) {
        int due = attempt.comparison().due();
        List<String> rest = attempt.comparison().rest();
        return !attempt.fits()
                && !rest.isEmpty()
                && due < attempt.transcript().lines().size()
                && (rest.get(0).contains("{") || rest.get(0).contains("["))
                && isShortened(attempt.transcript().lines().get(due).text());
    }

    private static boolean isShortened(String text) {
        return SHORTENED.matcher(text).find();
    }

    /** Null unless the same calls print in the same order, as far as the last shortened value. */
    private static @Nullable Order withValuesOf(Order twin, Order order) {
        List<OutputEntry> output = new ArrayList<>(order.output());
        boolean inStep = true;
        for (int i = 0; i < output.size(); i++) {
            inStep &= i < twin.output().size()
                    && twin.output().get(i).stream() == output.get(i).stream()
                    && Objects.equals(twin.output().get(i).at(), output.get(i).at());
            if (isShortened(output.get(i).text())) {
                if (!inStep) {
                    return null;
                }
                output.set(i, twin.output().get(i));
            }
        }
        return order.withOutput(output, order.trace());
    }
}
