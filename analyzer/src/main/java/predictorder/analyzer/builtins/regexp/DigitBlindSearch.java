package predictorder.analyzer.builtins.regexp;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;
import predictorder.grammar.regexp.CodePointSet;
import predictorder.grammar.regexp.Term;

/**
 * Searches a text whose one unknown part is a whole number, such as a URL with a port that the system chose. A pattern
 * that treats all digits alike can only tell how many there are, so one search for each count covers every number.
 */
final class DigitBlindSearch {
    private DigitBlindSearch() {}

    /** Whether the pattern matches, from the start on; null unless that is the same for every number. */
    static @Nullable Boolean finds(Realm realm, CompiledPattern pattern, Unknown text) {
        List<String> samples = UnknownText.withEachDigitCount(text);
        if (samples.isEmpty() || !isBlind(pattern.body())) {
            return null;
        }
        long found = samples.stream()
                .filter(sample -> pattern.match(sample, 0, realm.run.budget) != null)
                .count();
        return (found == 0 || found == samples.size()) ? found > 0 : null;
    }

    private static boolean isBlind(Term term) {
        if (term instanceof Term.Characters characters) {
            CodePointSet set = characters.set();
            return !set.containsAnyOf('0', '9')
                    || IntStream.rangeClosed('0', '9').allMatch(set::contains);
        } else if (term instanceof Term.Sequence sequence) {
            return sequence.terms().stream().allMatch(DigitBlindSearch::isBlind);
        } else if (term instanceof Term.Disjunction choice) {
            return choice.alternatives().stream().allMatch(DigitBlindSearch::isBlind);
        } else if (term instanceof Term.Capture capture) {
            return isBlind(capture.body());
        } else if (term instanceof Term.Repetition repetition) {
            return isBlind(repetition.body());
        } else if (term instanceof Term.Lookaround look) {
            return isBlind(look.body());
        }
        return !(term instanceof Term.Backreference);
    }
}
