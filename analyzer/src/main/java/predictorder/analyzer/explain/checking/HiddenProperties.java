package predictorder.analyzer.explain.checking;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import predictorder.analyzer.explain.matching.AnswerText;
import predictorder.analyzer.explain.matching.ExpectedLine;
import predictorder.analyzer.report.Order;
import predictorder.grammar.answer.Answer;
import predictorder.grammar.answer.Spelling;

/** DevTools shows the properties that are not enumerable, and an answer copied from there is not wrong for that. */
final class HiddenProperties {
    /** The name in a call of {@code defineProperty}, or before a descriptor. */
    private static final Pattern DEFINED = Pattern.compile("defineProperty\\([^,]++,\\s*+['\"`](\\w++)"
            + "|\\b(\\w++)['\"]?\\s*+:\\s*+\\{\\s*+(?:value|writable|enumerable|configurable)\\b");

    private static final Pattern PROPERTY =
            Pattern.compile("(?<=[{,])\\s*+['\"]?(\\w++)['\"]? ?:[^,{}\\[\\]\n]++(?:,|(?=\\s*+}))");

    private HiddenProperties() {}

    /**
     * Doubts a refuted answer that would fit without the properties that the program defines by descriptor, or a
     * prototype's constructor.
     */
    static AnswerAttempt excused(CheckedProgram checked, AnswerAttempt refuted, Answer answer) {
        Set<String> hidden = DEFINED.matcher(checked.text())
                .results()
                .map(name -> Objects.requireNonNullElse(name.group(1), name.group(2)))
                .collect(Collectors.toCollection(HashSet::new));
        if (checked.text().contains("prototype") || checked.text().contains("__proto__")) {
            hidden.add("constructor");
        }
        for (ExpectedLine line : refuted.transcript().lines()) {
            hidden.removeIf(name -> line.text().matches("(?s).*[{,]\\s*" + name + ":.*"));
        }
        if (hidden.isEmpty()) {
            return refuted;
        }
        Answer without = Answer.read(PROPERTY.matcher(Spelling.characters(answer.original()))
                .replaceAll(property -> hidden.contains(property.group(1)) ? "" : "$0"));
        List<AnswerText> readings = AnswerText.readingsOf(without, checked.vocabulary());
        Order order = checked.prediction().orders().get(refuted.index());
        AnswerAttempt attempt = AnswerAttempt.of(refuted.index(), order, without, readings, checked.vocabulary());
        return attempt.fits() || Wrappers.areAllThatIsMissing(attempt)
                ? refuted.doubted("check.hidden-property")
                : refuted;
    }
}
