package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;

/** What no recording can show: hosts outside the program, and that an order is the only one. */
class ModelledNetworkTest {
    @Test
    void aRequestToAnotherServerSucceedsFirstAndMayFail() {
        Prediction prediction = Orders.predict("""
                require('https').get('https://example.test/a', (response) => {
                  response.on('data', (chunk) => console.log(response.statusCode, String(chunk)));
                }).on('error', (error) => console.log(error.code));
                """);
        assertEquals(
                List.of(
                        "200 ‹body from https://example.test/a›",
                        "404 ‹body from https://example.test/a›",
                        "ECONNREFUSED",
                        "ENOTFOUND"),
                prediction.orders().stream().map(Orders::spell).sorted().toList());
        assertTrue(prediction.certainty().guesses().get(0).text().contains("one chunk"));
        for (Order order : prediction.orders().subList(1, 4)) {
            assertEquals(Condition.Kind.FAILURE, order.when().get(0).kind());
        }
    }

    @Test
    void aServerThatOnlyListensNeverEnds() {
        Prediction prediction = Orders.assertOrders(
                "require('http').createServer(() => console.log('request')).listen(3000, () => console.log('up'))",
                "up");
        assertEquals(Ending.ENDLESS, prediction.orders().get(0).end());
    }

    @Test
    void anUnreferencedServerLetsTheProgramEnd() {
        Prediction prediction = Orders.predict("require('net').createServer().listen(3000).unref()");
        assertEquals(Ending.FINISHED, prediction.orders().get(0).end());
    }

    @Test
    void concurrentRequestsWithDistantDelaysHaveOneOrder() {
        Orders.assertOrders("""
                const http = require('http');
                let answered = 0;
                const server = http.createServer((request, response) => {
                  setTimeout(() => response.end(request.url), request.url.slice(1) * 100);
                }).listen(3000, () => {
                  for (const n of [3, 1, 2]) {
                    http.get(`http://localhost:3000/${n}`, (response) => {
                      response.on('data', (chunk) => console.log(String(chunk)));
                      response.on('end', () => ++answered === 3 && server.close());
                    });
                  }
                });
                """, "/1 /2 /3");
    }

    @Test
    void aPeerOfUnknownProtocolIsNeverProvenToGiveOneOrder() {
        Prediction prediction = Orders.predict("require('net').connect(6379).on('error', () => {}).resume()");
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }

    @Test
    void streamsOfAMajorWithoutAnExactModelAreNotProven() {
        String program = "new (require('stream').PassThrough)().on('data', (data) => console.log(`${data}`)).end('a')";
        assertEquals(Prediction.Verdict.ONE_ORDER, Orders.predict(program).verdict());
        Prediction old = Orders.predict(program, Orders.NODE.withRuntime(JsRuntime.node(14)));
        assertEquals(Set.of("a"), Orders.of(old));
        assertEquals(Prediction.Verdict.INCOMPLETE, old.verdict());
    }

    @Test
    void theRulesForIpAddressesAreNodes() {
        Orders.assertOrders("""
                const addresses = '1.2.3.4 1.2.3.256 01.2.3.4 :: ::ffff:1.2.3.4 1::2::3 1:2:3:4:5:6:7:8 1:2:3 localhost';
                console.log(addresses.split(' ').map(require('net').isIP).join(''));
                """, "400660600");
    }
}
