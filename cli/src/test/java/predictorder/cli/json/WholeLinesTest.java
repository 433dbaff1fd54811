package predictorder.cli.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Source;

class WholeLinesTest {
    private static Order joined(String program) {
        return WholeLines.of(Analyzer.predict(Source.of("a.js", program), Options.DEFAULTS)
                .orders()
                .get(0));
    }

    @Test
    void piecesOfALineBecomeOneEntry() {
        List<OutputEntry> output = joined(
                        "process.stdout.write('a '); console.log(Math.random()); process.stdout.write('b');")
                .output();
        assertEquals(
                List.of("a ‹random number›", "b"),
                output.stream().map(OutputEntry::text).toList());
        assertEquals(List.of(new OutputEntry.TextRange(2, 17)), output.get(0).unknownParts());
        assertFalse(output.get(1).endsLine());
    }

    @Test
    void theRepeatingPartIsCountedInLines() {
        Order order = joined(
                "console.log('start'); setInterval(() => { process.stdout.write('a'); console.log('b'); }, 10);");
        assertEquals(new Order.Repeat(1, 1), order.repeat());
    }
}
