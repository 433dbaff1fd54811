package predictorder.analyzer.explain.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.matching.AnswerMatch.Fit;
import predictorder.analyzer.explain.matching.Comparison;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.grammar.answer.Spelling;

/** The author of a key often writes what a value holds, without what the console puts around it. */
final class Wrappers {
    /** From the outside in. Group 1 is what is left. */
    private static final List<Pattern> WRAPPERS = List.of(
            Pattern.compile("\\b[A-Z]\\w*+\\(\\d++\\) (\\[)"),
            Pattern.compile("\\[(?:Boolean|Number|String|BigInt): ([^\\[\\]]++)]"),
            Pattern.compile("\\[\\s++([^\\[\\]{}]+?)\\s++]"));

    private Wrappers() {}

    /** Whether a refuted key would fit without the class of an array, the box of a primitive or the brackets of a list. */
    static boolean areAllThatIsMissing(@Nullable AnswerAttempt attempt) {
        if (attempt == null) {
            return false;
        }
        List<ExpectedLine> lines = new ArrayList<>();
        for (ExpectedLine line : attempt.transcript().lines()) {
            List<String> spellings = new ArrayList<>(line.spellings());
            String text = line.text();
            for (Pattern wrapper : WRAPPERS) {
                text = wrapper.matcher(text).replaceAll("$1");
                spellings.add(Spelling.plain(text).strip());
            }
            spellings.add(Spelling.plain(text).strip().replace("'", ""));
            lines.add(
                    text.equals(line.text())
                            ? line
                            : new ExpectedLine(line.text(), spellings, line.optional(), line.error()));
        }
        return !lines.equals(attempt.transcript().lines())
                && attempt.comparison().fit() != Fit.WHOLE
                && Comparison.of(List.of(attempt.comparison().answer()), lines).fit() == Fit.WHOLE;
    }
}
