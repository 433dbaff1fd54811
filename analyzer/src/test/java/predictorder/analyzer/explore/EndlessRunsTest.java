package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static predictorder.analyzer.Orders.assertOrders;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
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
    void aLineThatPrintsLateIsShown() {
        Order order = onlyOrder(
                "let n = 0; setInterval(() => { if (++n === 600) console.log('late') }, 1000)", Ending.ENDLESS);
        assertEquals("late", Orders.spell(order));
    }

    @Test
    void linesAreSaidToRepeatOnlyIfTheyDoForEver() {
        String program = "let n = 0; setInterval(() => { n++; %s }, 10)";
        assertEquals(
                new Order.Repeat(0, 2),
                onlyOrder(program.formatted("console.log(n % 2 ? 'tick' : 'tock')"), Ending.ENDLESS)
                        .repeat());
        assertEquals(
                new Order.Repeat(0, 1),
                onlyOrder(program.formatted("n % 5 || console.log('five')"), Ending.ENDLESS)
                        .repeat());
        Order fallsSilent = onlyOrder(program.formatted("if (n <= 300) console.log('a')"), Ending.ENDLESS);
        assertNull(fallsSilent.repeat());
        assertEquals(300, fallsSilent.output().size());
    }

    @Test
    void everydayEndlessProgramsAreProvenSoOnBothHosts() {
        for (String program : List.of(
                "let n = 0; setInterval(() => { console.log('a', n++); setTimeout(() => console.log('b'), 100) }, 1000)",
                "const start = Date.now(); setInterval(() => console.log(Date.now() - start), 1000)",
                "const c = ['r', 'g', 'y']; let i = 0, n = 0; setInterval(() => console.log(c[i = (i + 1) % 3], n++), 99)",
                "(async function poll() { await new Promise((r) => setTimeout(r, 99)); console.log(1); return poll() })()",
                "setInterval(() => console.count(), 10)",
                "let n = 0; setInterval(() => { const s = Date.now(); while (Date.now() - s < 50); console.log(n++) }, 200)")) {
            for (JsRuntime runtime : List.of(JsRuntime.NODE, JsRuntime.CHROME)) {
                Prediction prediction = Orders.predict(program, Orders.NODE.withRuntime(runtime));
                assertEquals(Ending.ENDLESS, prediction.orders().get(0).end(), program + " on " + runtime);
            }
        }
    }

    @Test
    void countersInMessagesIdsAndThePageAreWidenedToo() {
        String page = "const p = document.body.appendChild(document.createElement('p')); let n = 0; ";
        for (String program : List.of(
                "(function move() { p.style.left = n++ + 'px'; requestAnimationFrame(move) })()",
                "setInterval(() => { p.textContent = 'Seconds: ' + ++n }, 1000)",
                "setInterval(() => { p.innerHTML = `<b>${n++}</b> s` }, 1000)",
                "const b = document.createElement('b'); setInterval(() => b.setAttribute('data-n', n++), 1000)",
                "setInterval(() => localStorage.setItem('n', n++), 1000)",
                "onmessage = (event) => postMessage(event.data + 1); postMessage(0)",
                "setInterval(() => { clearTimeout(n); n = setTimeout(() => console.log('dead'), 3000) }, 1000)",
                "setInterval(() => console.log('fast', n++), 300); setInterval(() => console.log('slow'), 1000)")) {
            Prediction prediction = Orders.predict(page + program, Orders.NODE.withRuntime(JsRuntime.CHROME));
            assertEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict(), program);
            assertEquals(Ending.ENDLESS, prediction.orders().get(0).end(), program);
        }
    }

    @Test
    void aLongExactCycleIsFoundWhereRangesBranchTooMuch() {
        Order order = onlyOrder("""
                let x = 0, dx = 5;
                setInterval(() => { x += dx; if (x >= 300 || x <= 0) { dx = -dx; console.log('bounce') } }, 16);
                """, Ending.ENDLESS);
        assertEquals(new Order.Repeat(0, 1), order.repeat());
    }

    @Test
    void aBuiltinThatThrowsInALateRoundEndsTheRun() {
        for (String step : List.of(
                "'#'.repeat(n)",
                "(1.5).toFixed(n >> 3 < 0 ? n : 0)",
                "String.fromCodePoint(n)",
                "new Date(8.64e15 - n).toISOString()",
                "String(n)[2].length",
                "String(n).split('')[2].length")) {
            onlyOrder("let n = 900; setInterval(() => { n--; " + step + " }, 1)", Ending.CRASHED);
        }
    }

    @Test
    void aBuiltinThatCannotThrowOrGetsNoCounterKeepsARunEndless() {
        for (String line : List.of(
                "'.'.repeat(n % 4)", "new Date(n * 1000).toISOString()", "new Date().toTimeString().split(' ')[0]")) {
            onlyOrder("let n = 0; setInterval(() => { n++; console.log(" + line + ") }, 1000)", Ending.ENDLESS);
        }
    }

    @Test
    void aPortThatFeedsItselfStillLetsOtherCallbacksRun() {
        Order order = onlyOrder("""
                const { port1, port2 } = new MessageChannel();
                let immediate;
                port1.onmessage = () => { port2.postMessage(0); immediate ??= setImmediate(console.log, 'turn') };
                port2.postMessage(0);
                """, Ending.ENDLESS);
        assertEquals("turn", Orders.spell(order));
    }

    @Test
    void whatASkipLeavesOpenIsNotStatedAsKnown() {
        for (String program : List.of(
                "let on = false; const end = Date.now() + 100; while (Date.now() < end) on = !on; console.log(on)",
                "let sum = 0; for (let i = 0; i < 1e8; i++) sum += i % 3; console.log(sum % 2 ? 'odd' : 'even')")) {
            Prediction prediction = Orders.predict(program, Orders.NODE.withBudget(2, 3_000_000));
            assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict(), program);
        }
    }

    @Test
    void aLoopThatSeemsAboutToEndAndThenStallsIsEndless() {
        // It stalls after about half of the budget, when it has been left alone in the hope that it ends.
        onlyOrder("""
                let seed = 1, distinct = 0;
                for (let i = 0; i < 400; i += i < 395 ? 1 : 0) {
                  const seen = new Set();
                  for (let j = 0; j < 500; j++) seen.add((j * seed) % 1000);
                  if (i < 395) (distinct += seen.size), (seed = (seed * 75) % 65537);
                }
                """, Ending.ENDLESS);
        // This one needs a proof, whose replays cost more for coming late.
        onlyOrder("""
                let sum = 0;
                for (let i = 0; i < 300; i += i < 298 ? 1 : 0) for (let j = 0; j < 5000; j++) sum += j % 7;
                """, Ending.ENDLESS);
    }

    @Test
    void timeAndDoublingCanEndWhatLooksEndless() {
        assertOrders("""
                const start = Date.now();
                const id = setInterval(() => { if (Date.now() - start > 6e5) { clearInterval(id); console.log('stop') } }, 1000);
                """, "stop");
        assertOrders("""
                let x = 1;
                const id = setInterval(() => { if ((x *= 2) === Infinity) { clearInterval(id); console.log('stop') } }, 1);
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
                const kept = [];
                (function again() { kept.push(1); setImmediate(again); })();
                """, Ending.LIMIT);
        assertEquals("start", Orders.spell(order));
    }
}
