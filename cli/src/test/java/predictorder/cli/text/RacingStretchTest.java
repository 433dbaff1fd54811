package predictorder.cli.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Stream;

class RacingStretchTest {
    @Test
    void separateRacesStayApart() {
        assertEquals(
                List.of(new RacingStretch(1, 3, true), new RacingStretch(3, 5, true)),
                unsettled("abcdef", "acbdef", "abcedf"));
    }

    @Test
    void overlappingRacesAreOne() {
        assertEquals(List.of(new RacingStretch(0, 3, true)), unsettled("abcd", "bacd", "acbd"));
    }

    @Test
    void otherTextInTheMiddleLeavesTheEndSettled() {
        assertEquals(List.of(new RacingStretch(1, 2, false)), unsettled("abcd", "axycd"));
    }

    @Test
    void whatAnotherOrderLeavesOutIsUnsettled() {
        assertEquals(List.of(new RacingStretch(1, 3, false)), unsettled("abc", "a"));
    }

    private static List<RacingStretch> unsettled(String... outputs) {
        List<Order> orders =
                Arrays.stream(outputs).map(RacingStretchTest::orderOfLetters).toList();
        return RacingStretch.unsettledIn(orders.get(0), orders);
    }

    private static Order orderOfLetters(String letters) {
        List<OutputEntry> output = letters.chars()
                .mapToObj(letter -> new OutputEntry(
                        Character.toString(letter), true, Stream.STDOUT, null, List.of(), List.of(), "script", -1))
                .toList();
        return new Order(List.of(), Ending.FINISHED, 0, output, false, null, List.of(), List.of());
    }
}
