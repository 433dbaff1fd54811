package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Orders;
import predictorder.analyzer.explore.OrderListing.Reducing;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.Choices;

/** Tasks that can fail and pools of workers: proven where nothing leaks, and never where something does. */
class ConfluenceTest {
    private static final String PRELUDE = """
            const nap = () => new Promise((wake) => setTimeout(wake, Math.random() * 100));
            const each = (count, task) => Promise.all(Array.from({ length: count }, (_, i) => task(i)));
            const fails = (i) => fetch('https://shop.example/' + i).then(() => false, () => true);
            const lucky = () => Math.random() > 0.9, seldom = () => lucky() && lucky() && lucky();
            const rare = () => Math.random() < 0.5 !== Math.random() < 0.5;
            let next = 0;
            const pool = (jobs, workers, job) => each(workers, async () => { while (next < jobs) await job(next++); });
            """;

    @ParameterizedTest
    @ValueSource(strings = {"""
        each(20, (i) => fetch('https://shop.example/' + i).then((reply) => reply.ok && reply.text()).catch(() => ''))
          .then((all) => console.log(all.length));""", """
        let done = 0;
        (async () => {
          for (const batch of 'ab') {
            await each(12, (i) => fails(batch + i).finally(() => { done++; }));
            console.log(done);
          }
        })();""", """
        const late = () => new Promise((give) => setTimeout(give, 500));
        each(12, (i) => Promise.race([fails(i), late()])).then((all) => console.log(all.length));""", """
        const squares = [], start = Date.now();
        pool(20, 3, async (i) => { await nap(); squares[i] = i * i; })
          .then(() => console.log(squares.join(), Date.now() - start));""", """
        let done = 0;
        const failed = new Map();
        pool(12, 3, async (i) => { failed.set(i, await fails(i)); console.log(++done, 'of 12'); })
          .then(() => console.log(failed.size));""", """
        const queue = [];
        const start = (work) => work().then(() => queue.length && start(queue.shift()));
        const limit = (job) => new Promise((give) => {
          const work = () => job().then(give);
          if (next++ < 4) start(work).catch(() => {}); else queue.push(work);
        });
        each(10, (i) => limit(() => nap().then(() => ({ i })))).then((all) => console.log(JSON.stringify(all)));""", """
        const slugs = [];
        pool(12, 3, async (i) => { await nap(); slugs[i] = `page ${i}`.replace(/ +/g, '-'); })
          .then(() => console.log(slugs.join()));"""})
    void whatKeepsToItselfHasOneOrder(String program) {
        for (JsRuntime runtime : List.of(JsRuntime.node(24), JsRuntime.CHROME)) {
            Prediction prediction = Orders.predict(PRELUDE + program, Options.DEFAULTS.withRuntime(runtime));
            assertEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict(), runtime.toString());
        }
    }

    /** In each, the other order takes tasks that go an unusual way together. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                """
        let failures = 0;
        each(4, async (i) => { if (await fails(i) && i % 2) failures++; })
          .then(() => console.log(failures === 2));""",
                """
        let seen = false;
        each(4, async (i) => {
          if (await fails(i)) { if (i === 3) seen = true; if (i === 1 && seen) console.log(i); }
        });""",
                """
        each(4, fails).then((failed) => console.log(failed[1] && !failed[2] && failed[3]));""",
                """
        each(4, async (i) => {
          if (!(await fails(i))) return;
          if (i === 3) WeakMap.prototype.mark = 1;
          if (i === 1 && WeakMap.prototype.mark) console.log(i);
        });""",
                """
        const coin = Math.random();
        let low, high;
        each(4, async (i) => { await nap(); if (i === 1) low = coin > 0.9; if (i === 2) high = coin > 0.95; })
          .then(() => console.log(low && !high));""",
                """
        const gates = [0, 1, 2].map(() => Promise.withResolvers());
        Promise.all(gates.map((gate) => gate.promise)).then(() => console.log('all failed'));
        gates.forEach((gate, i) => fails(i).then((failed) => failed && gate.resolve()));""",
                """
        const boxes = [];
        each(3, async (i) => {
          await nap();
          const box = (boxes[i] = { full: false });
          nap().then(() => { box.full = true; });
        }).then(() => console.log(boxes.some((box) => box.full) || 'none'));""",
                """
        const failed = [];
        each(3, async (i) => { failed[i] = await fails(i); }).then(() => each(2, nap))
          .then(() => console.log(failed[0] && failed[2]));""",
                """
        const late = [];
        pool(6, 3, async (i) => { await nap(); late[i] = next === 6; })
          .then(() => console.log(late[0] && late[1]));""",
                """
        let sum = 0;
        pool(6, 3, async (i) => {
          await nap();
          sum += i;
          if (next === 6 && sum === 2 + 3 + 4 + 5) console.log(i);
        });""",
                """
        const ends = [];
        pool(5, 3, async (i) => { await nap(); ends.push(i); })
          .then(() => console.log(ends[3] === 1 && ends[4] === 0));""",
                """
        each(3, async () => { let own = 0; while (next++ < 7) { await nap(); own++; } return own; })
          .then((counts) => console.log(counts[1] === 5));""",
                """
        const first = setImmediate(() => console.log('immediate'));
        each(2, async (i) => { await nap(); if (i) clearImmediate(first); });""",
                """
        let odd, even;
        each(6, async (i) => { await nap(); return i % 2 ? (odd = {}) : (even = {}); })
          .then((all) => console.log(odd === all[1] && even === all[2]));""",
                """
        let odd, even;
        each(6, async (i) => { await nap(); return i % 2 ? (odd = Math.random()) : (even = Math.random()); })
          .then((all) => console.log(odd === all[1] && even === all[2]));""",
                """
        const ends = [], tickets = [];
        pool(5, 3, async (i) => { await nap(); ends.push((tickets[i] = Symbol())); })
          .then(() => console.log(ends[3] === tickets[1] && ends[4] === tickets[0]));""",
                """
        const failed = {};
        each(4, async (i) => {
          const hasFailed = await fails(i), key = Symbol(i);
          if (hasFailed) failed[key] = 1;
          return key;
        }).then((keys) => each(2, nap).then(() => console.log(keys.slice(1).every((key) => failed[key]))));""",
                """
        const replies = [0, 1, 2, 3].map(() => new Response('text'));
        each(4, async (i) => { if ((await fails(i)) !== (i < 2)) await replies[i].text(); })
          .then(() => console.log(replies.every((reply) => reply.bodyUsed)));""",
                """
        function Job() {}
        each(4, async (i) => { if (await fails(i)) Job.prototype.failures = (Job.prototype.failures ?? 0) + 1; })
          .then(() => console.log(new Job().failures === 3));""",
                """
        each(4, async (i) => { await nap(); if (i < 3) /\\d/.test(i); }).then(() => console.log(RegExp.lastMatch));"""
            })
    void whatLeaksIsNotProven(String program) {
        assertHasOtherOrders(program, JsRuntime.node(24));
    }

    /** Neither nap of task 1 is first seen right after the other, where it completes their join. */
    @Test
    void aJoinMayBeCompleteBeforeTheLastTask() {
        assertHasOtherOrders("""
            const results = [], sleepers = [];
            let done = 0;
            each(3, async (i) => {
              if (i === 2) await new Promise((wake) => sleepers.push(wake));
              await Promise.all(i === 1 ? [nap(), nap()] : [nap()]);
              if (i === 0 && done === 1) results.push(i);
              console.log(++done);
              results[i] = results[2];
              sleepers.shift()?.();
            }).then(() => console.log(JSON.stringify(results)));""", JsRuntime.node(24));
    }

    /** The tasks of the chain that ends last may have begun long before. */
    @ParameterizedTest
    @ValueSource(strings = {"""
        let done = 0, flag = false;
        pool(4, 2, async (i) => {
          await nap();
          const saw = i === 1 && rare() ? flag : true;
          await nap();
          if (++done === 3) flag = true;
          if (done === 4) console.log(saw);
        });""", """
        let first, second;
        each(2, async (i) => { await nap(); first = i; await nap(); second = i; })
          .then(() => console.log(first === second));""", """
        let first;
        each(3, async (i) => {
          await nap();
          if (i < 2) first = i;
          await nap();
          if (++next === 3) console.log(i === 2 || first === i);
        });""", """
        let box;
        each(3, async () => {
          await nap();
          const mine = (box = {});
          await nap();
          if (++next === 3) console.log(box === mine);
        });""", """
        let x = 0;
        each(3, async (i) => {
          await nap();
          if (i === 0) x = 1;
          await nap();
          if (++next < 3) x = 2; else if (i) x = 1;
        }).then(() => each(2, nap)).then(() => console.log(x));"""})
    void othersMayComeBetweenTheTasksOfTheLastChain(String program) {
        assertHasOtherOrders(program, JsRuntime.node(24));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        let odd, even, latest;
        each(6, async (i) => { await nap(); return i % 2 ? (odd = latest = {}) : (even = latest = {}); })
          .then((all) => console.log(odd === all[1] && even === all[2]));""", """
        const turn = () => nap().then(() => (next = next + 1));
        const fill = (box) => turn().then(() => { if (lucky()) box.full = true; });
        const look = (box) => turn().then(() => { if (box.full) console.log('full'); });
        [0, 1].forEach(async () => {
          if (await turn() > 1) return;
          const box = { full: false };
          fill(box);
          look([1, 2, 3, 4, 5, 6].every(lucky) ? box : { full: false });
        });"""})
    void objectsThatLookAlikeAreToldApart(String program) {
        assertHasOtherOrders(program, JsRuntime.node(24));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        let total = 0;
        each(4, async (i) => {
          await nap();
          if (i === 2 && rare() && rare()) total = 1n;
          if (i === 0 && rare()) { try { total += 1; } catch { console.log('mixed'); } }
        });""", """
        let total = 0;
        each(3, async (i) => { if (await fails(i) && i === 1) total = 1n; })
          .then(() => each(2, async () => { await nap(); total += 1; }))
          .catch(() => console.log('mixed'));"""})
    void aStepMayFindNoCount(String program) {
        assertHasOtherOrders(program, JsRuntime.node(24));
    }

    /** Each has a deed that one task seldom does, and a probe that shows it in the next stage. */
    @ParameterizedTest
    @ValueSource(strings = {"""
        const o = { k: 0 }, probe = () => { o.k = 1; };
        const deed = () => Object.defineProperty(o, 'k', { set: console.log });""", """
        const { promise, resolve: deed } = Promise.withResolvers();
        let probe;
        (async () => { probe = () => { try { x = 1; console.log('set'); } catch {} }; await promise; let x; })();""", """
        class Flag { static #up = false; static raise() { Flag.#up = true; } static show() { console.log(Flag.#up); } }
        const deed = Flag.raise, probe = Flag.show;""", """
        const none = [], deed = () => { Array.prototype[0] = 1; }, probe = () => console.log(none[0]);""", """
        const parent = {}, none = Object.setPrototypeOf([], parent);
        const deed = () => { parent[0] = 1; }, probe = () => console.log(none[0]);"""})
    void aLaterStageDependsOnMoreThanValues(String definitions) {
        assertHasOtherOrders(definitions + """
            each(3, async (i) => { await nap(); if (i === 1 && seldom()) deed(); })
              .then(() => each(2, async (i) => { await nap(); if (i) probe(); }));""", JsRuntime.node(24));
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        const real = () => Symbol.for('a'), fake = () => Symbol('a');""", """
        const getter = (holder, key) => Object.getOwnPropertyDescriptor(holder, key).get;
        const real = (i) => (i ? getter(Map.prototype, 'size') : getter(Map, Symbol.species));
        const fake = (i) => (i ? getter(Set.prototype, 'size') : getter(Set, Symbol.species));""", """
        const makers = [function* () {}, function* () {}, function* () {}, function* () {}];
        const real = (i) => makers[i].prototype, fake = (i) => makers[2 + (i % 2)].prototype;""", """
        const tag = (strings) => strings, makers = [() => tag`a`, () => tag`a`, () => tag`a`, () => tag`a`];
        const real = (i) => makers[i](), fake = (i) => i < 2 && makers[2 + i]();"""})
    void whatAnyTaskCanGetIsToldFromItsLookalike(String definitions) {
        assertHasOtherOrders(definitions + """
            each(4, async (i) => { await nap(); return (i === 1 ? seldom() : i === 0 && lucky()) ? real(i) : fake(i); })
              .then((all) => console.log(all[0] === real(0) && all[1] === real(1)));""", JsRuntime.node(24));
    }

    @Test
    void theIdsOfABrowsersTimersCanLeak() {
        assertHasOtherOrders("""
            each(4, async () => { await nap(); return setTimeout(() => {}); })
              .then((ids) => console.log(ids[2] < ids[0] && ids[0] < ids[3] && ids[3] < ids[1]));""", JsRuntime.CHROME);
    }

    @Test
    void aListenerMayComeBeforeOrAfterAWorkersExit() {
        assertHasOtherOrders("""
            const { Worker } = require('node:worker_threads');
            const worker = new Worker('', { eval: true });
            nap().then(() => worker.on('exit', () => console.log('heard')));
            nap();""", JsRuntime.node(24));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"done === 20 | true", "last === 7 | false", "failures > 12 | false"})
    void randomSchedulesGiveASecondOpinion(String shown, boolean isSame) {
        Analysis analysis = analyze("""
            let done = 0, failures = 0, last;
            each(20, async (i) => { if (await fails(i)) failures++; done++; last = i; })
              .then(() => console.log(%s));""".formatted(shown), JsRuntime.node(24));
        assertEquals(isSame, ConfluenceSearch.survivesShuffling(analysis.replay(Choices.TEXTBOOK), analysis));
    }

    private static Analysis analyze(String program, JsRuntime runtime) {
        return new Analysis(new Sources(Source.of("program.js", PRELUDE + program), Orders.NODE), Orders.NODE, runtime);
    }

    private static void assertHasOtherOrders(String program, JsRuntime runtime) {
        Analysis analysis = analyze(program, runtime);
        assertTrue(analysis.explore(Search.Merging.WHEN_WORTHWHILE, Reducing.NEVER)
                        .outcomes()
                        .size()
                > 1);
        assertNull(ConfluenceSearch.proveOnly(analysis.replay(Choices.TEXTBOOK), analysis));
    }
}
