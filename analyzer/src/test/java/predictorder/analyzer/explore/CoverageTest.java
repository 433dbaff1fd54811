package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Source;

/** What a search notes decides whether further runs look for races that print nothing. */
class CoverageTest {
    private static Coverage of(String program) {
        Sources sources = new Sources(Source.of("program.js", program), Orders.NODE);
        return new Analysis(sources, Orders.NODE, JsRuntime.node(24)).explore().coverage();
    }

    @Test
    void aSteeredSearchKeepsWhatEitherHasMet() {
        Coverage both = of("let x; setTimeout(() => { x = 1; });").with(of("new Promise(() => {}).then(() => {});"));
        assertTrue(both.changesLate());
        assertTrue(both.leavesWaiting());
        assertFalse(both.isComplete());
    }

    @Test
    void assignmentsThatOverwriteNoOtherJobAreNoChange() {
        assertFalse(of("""
                        let open, count = 0;
                        const gate = new Promise((resolve) => { open = resolve; });
                        class Point { #y; constructor(x) { this.x = this.#y = x; } }
                        (async () => { let own = 1; own += await gate; count++; new Point(own); })();
                        setTimeout(open, 0, 1);
                        """).changesLate());
    }

    @Test
    void anAssignmentAfterAnAwaitIsAChange() {
        assertTrue(of("const o = {}; (async () => { await 0; o.x = 1; })();").changesLate());
        assertTrue(of("let x; (async () => { [x] = [await 0]; })();").changesLate());
    }
}
