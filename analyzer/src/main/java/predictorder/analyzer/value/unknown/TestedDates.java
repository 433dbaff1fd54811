package predictorder.analyzer.value.unknown;

import java.util.Map;
import java.util.TreeMap;
import predictorder.analyzer.report.Phrase;

/**
 * The parts of dates that choices have been about. Each date has variables of its own, though two readings of the clock
 * mostly show the same month, so a run that tests the same part of two dates may be impossible.
 */
final class TestedDates {
    private final Map<String, Range> firstTested = new TreeMap<>();

    static void noteTestOf(Range variable, Unknown subject) {
        String part = variable.partOfDate;
        if (part == null || subject.realm.run.hasWidened()) {
            return;
        }
        TestedDates tested = subject.realm.part(TestedDates.class, realm -> new TestedDates());
        if (tested.firstTested.computeIfAbsent(part, unused -> variable) != variable) {
            subject.realm.run.doubt(Phrase.of("unknown.doubt-dates", subject.what()));
        }
    }
}
