package predictorder.analyzer.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Prediction;

/** Replies from outside cannot be recorded, so their orders are stated here. */
class FetchTest {
    @Test
    void successComesFirstAndANetworkErrorIsAnOrderOfItsOwnKind() {
        Prediction prediction = assertOrders("""
                fetch('https://h.test/a').then((r) => r.text()).then(console.log, (e) => console.log(e.message));
                """, "‹reply from 'https://h.test/a'›", "fetch failed");
        assertEquals(List.of(), prediction.orders().get(0).when());
        assertEquals(
                Condition.Kind.FAILURE, prediction.orders().get(1).when().get(0).kind());
    }

    @Test
    void aMissingPageIsAnOrderOnlyIfTheProgramReadsTheStatus() {
        assertOrders(
                "fetch('https://h.test/').then((r) => console.log(r.ok, r.status), () => {})",
                "true 200",
                "false 404",
                "");
        assertOrders("fetch('https://h.test/').then(() => console.log('reply'), () => {})", "reply", "");
    }

    @Test
    void eachRequestHasItsOwnOutcome() {
        assertOrders("""
                const ask = (url) => fetch(url).then(() => console.log('up'), () => console.log('down'));
                ask('https://h.test/a').then(() => ask('https://h.test/a'));
                """, "up up", "up down", "down up", "down down");
    }

    @Test
    void anAbortRacesWithTheHeadersAndWithTheBody() {
        assertOrders("""
                const controller = new AbortController();
                setTimeout(() => controller.abort('late'), 500);
                fetch('https://h.test/', { signal: controller.signal })
                  .then((response) => { console.log('headers'); return response.text(); })
                  .then(() => console.log('body'), (e) => console.log(e.name ?? e));
                """, "headers body", "headers late", "late", "TypeError");
    }

    @Test
    void nodeHasNoPageToResolveARelativeUrlAgainst() {
        assertOrders("fetch('/api').catch((e) => console.log(e.message))", "Failed to parse URL from /api");
    }

    @Test
    void readingABodyIntoOwnBuffersIsNamedAsHavingNoModel() {
        Prediction prediction = Orders.predict("new Response('a').body.getReader({ mode: 'byob' })");
        assertEquals(Ending.UNSUPPORTED, prediction.orders().get(0).end());
        assertTrue(prediction.diagnostics().get(0).message().contains("ReadableStreamBYOBReader"));
    }
}
