package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.QueuedJob;

class EndlessRunsTest {
    private static Order onlyOrder(String program, Ending ending) {
        Prediction prediction = Orders.predict(program, Orders.NODE.withBudget(10, 3_000_000));
        assertEquals(
                List.of(ending), prediction.orders().stream().map(Order::end).toList());
        return prediction.orders().get(0);
    }

    @Test
    void anIntervalRepeatsAfterWhatHappensOnce() {
        Order order = onlyOrder("""
                setInterval(() => console.log('tick'), 1000);
                setTimeout(() => console.log('once'), 30500);
                """, Ending.ENDLESS);
        assertEquals("once", order.output().get(30).text());
        assertEquals(new Order.Repeat(31, 1), order.repeat());
    }

    @Test
    void aCounterDoesNotHideThatNothingStopsIt() {
        for (String program : List.of(
                "let n = 0; setInterval(() => console.log(n++ % 2 ? 'tock' : 'tick', n), 1000);",
                "let n = 0; (function again() { console.log(n++); setTimeout(again, 1000); })();",
                "(async () => { for (let n = 0; ; n++) { await new Promise((r) => setTimeout(r, 50)); console.log(n); } })();")) {
            Order order = onlyOrder(program, Ending.ENDLESS);
            assertEquals(20, order.output().size());
            assertNull(order.repeat());
        }
    }

    @Test
    void tickRecursionStarvesPromisesAndTimers() {
        Order order = onlyOrder("""
                setTimeout(() => console.log('timer'), 0);
                Promise.resolve().then(() => console.log('promise'));
                (function spin() { process.nextTick(spin); })();
                """, Ending.ENDLESS);
        assertEquals(
                List.of("microtask", "timers"),
                order.starved().stream().map(QueuedJob::queue).toList());
    }

    @Test
    void aStateThatComesBackOnlyAfterALongWhileIsStillFound() {
        onlyOrder("""
                let warmUp = 0, turn = 0;
                (async () => {
                  while (turn !== 9) {
                    await 0;
                    if (warmUp < 20000) warmUp++;
                    else turn = (turn + 1) % 5;
                  }
                })();
                """, Ending.ENDLESS);
    }

    @Test
    void aLongChainIsNotEndless() {
        assertOrders("""
                Array(30000).fill(1).reduce((p, one) => p.then((n) => n + one), Promise.resolve(0)).then(console.log);
                """, "30000");
    }

    @Test
    void aProgramWithoutBranchesCanStillStop() {
        assertOrders("""
                let n = 0;
                const bus = new (require('events'))().on('round 5000', () => { clearInterval(id); console.log('stop'); });
                const id = setInterval(() => bus.emit('round ' + ++n), 1);
                """, "stop");
        assertOrders("""
                const steps = [...Array(50 * 100).fill(next), () => console.log('stop')];
                function next() { setImmediate(steps.shift()); }
                next();
                """, "stop");
        onlyOrder("const rows = Array(30 * 100).fill({}); setInterval(() => rows.shift().id, 1);", Ending.CRASHED);
    }

    @Test
    void leavingALoopOverAnIntervalStopsIt() {
        assertOrders("""
                (async () => {
                  let n = 0;
                  for await (const beat of require('timers/promises').setInterval(10)) if (++n === 1000) break;
                  console.log('stop');
                })();
                """, "stop");
    }

    @Test
    void spinningUntilATimerFiresEnds() {
        assertOrders("""
                let ready = false;
                setTimeout(() => { ready = true; }, 3600000);
                (function poll() { ready ? console.log('done') : setImmediate(poll); })();
                """, "done");
    }

    @Test
    void whatCannotBeShownToEndOrNotKeepsItsOutputAtTheLimit() {
        Order order = onlyOrder("""
                console.log('start');
                let n = 1;
                (function again() { if (++n > 0) setImmediate(again); })();
                """, Ending.LIMIT);
        assertEquals("start", Orders.spell(order));
    }
}
