package predictorder.analyzer.node.modules;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.report.JsRuntime;

/** The tables that need an entry for each major of Node. They fail here when a new major is only half added. */
class NodeMajorsTest {
    @Test
    void everyMajorHasAReleaseAndLoaderCounts() {
        for (int major = JsRuntime.OLDEST_NODE; major <= JsRuntime.NEWEST_NODE; major++) {
            JsRuntime runtime = JsRuntime.node(major);
            assertTrue(CoreChange.releaseOf(runtime).startsWith(major + "."), runtime.id());
            assertTrue(LoaderChange.Microtasks.on(runtime).toReportEntry() > 0, runtime.id());
        }
    }

    @Test
    void theNewestMajorIsAmongThoseThatCompareShows() {
        assertTrue(CoreChange.measuredRuntimes().contains(JsRuntime.NODE));
    }
}
