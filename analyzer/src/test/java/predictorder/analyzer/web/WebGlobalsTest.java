package predictorder.analyzer.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Prediction;

class WebGlobalsTest {
    @Test
    void aBusyWaitOnPerformanceNowMakesTimersOverdue() {
        assertOrders("""
                const start = performance.now();
                setTimeout(() => console.log('timer', performance.now() - start >= 100), 50);
                setImmediate(() => console.log('immediate'));
                while (performance.now() - start < 100);
                """, "timer true immediate");
    }

    @Test
    void aGlobalWithoutAModelIsNamed() {
        Prediction prediction = Orders.predict("console.log('before'); new CompressionStream('gzip')");
        assertEquals(Set.of("before"), Orders.of(prediction));
        assertTrue(prediction.diagnostics().get(0).message().contains("CompressionStream"));
    }
}
