package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;

/** What no recording can show: which orders several loops rule out, and where the answer is only partial. */
class WorkersTest {
    private static final String PRELUDE = """
            const { Worker } = require('worker_threads');
            const start = (body, workerData) => new Worker(
              `const { parentPort, workerData } = require('worker_threads'); (${body})()`, { eval: true, workerData });
            """;

    private static Prediction predict(String code) {
        Source source = new Source("main.js", PRELUDE + code, Path.of("target/workers/main.js"));
        return Analyzer.predict(source, Options.DEFAULTS.withTracedOrder(1));
    }

    private static void assertOnly(String order, Prediction prediction) {
        assertEquals(Set.of(order), Orders.of(prediction));
        assertEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict());
    }

    @Test
    void aBusyWorkerDoesNotHoldUpTheMainLoop() {
        assertOnly("early done late", predict("""
                start(() => {
                  for (const end = Date.now() + 500; Date.now() < end; );
                  parentPort.postMessage('done');
                }).on('message', console.log);
                setTimeout(console.log, 300, 'early');
                setTimeout(console.log, 900, 'late');
                """));
    }

    @Test
    void aMessageRacesWithTheWorkersOwnTimer() {
        assertEquals(Set.of("timer message", "message timer"), Orders.of(predict("""
                const worker = start(() => {
                  setTimeout(() => parentPort.postMessage('timer'), 200);
                  parentPort.once('message', () => parentPort.postMessage('message'));
                }).on('message', console.log);
                setTimeout(() => worker.postMessage(0), 250);
                """)));
    }

    @Test
    void terminateTakesBackWhatAWorkerWouldSendLater() {
        assertOnly("1 2 exit", predict("""
                const worker = start(() => {
                  let ticks = 0;
                  setInterval(() => parentPort.postMessage(++ticks), 400);
                }).on('message', console.log).on('exit', () => console.log('exit'));
                setTimeout(() => worker.terminate(), 1000);
                """));
    }

    @Test
    void privateStepsDoNotMultiplyTheSearch() {
        assertOnly("2,4,6,8,10,12,14,16", predict("""
                const double = (number) => new Promise((resolve) => start(async () => {
                  for (let i = 0; i < 5; i++) await new Promise((wake) => setTimeout(wake, 10));
                  parentPort.postMessage(workerData * 2);
                }, number).once('message', resolve));
                Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(double)).then((all) => console.log(all.join()));
                """));
    }

    @Test
    void aPoolIsNotProvenIfAResultDependsOnItsWorker() {
        Prediction prediction = predict("""
            const results = [];
            let next = 0;
            let done = 0;
            for (let i = 0; i < 3; i++) {
              const worker = start(() => {
                let handled = 0;
                parentPort.on('message', (id) => parentPort.postMessage({ id, isTired: ++handled > 9 }));
              }).on('message', ({ id, isTired }) => {
                results[id] = isTired;
                if (next < 12) worker.postMessage(next++);
                else worker.terminate();
                if (++done === 12) console.log(results.includes(true));
              });
              worker.postMessage(next++);
            }
            """);
        assertNotEquals(Prediction.Verdict.ONE_ORDER, prediction.verdict());
    }

    @Test
    void aWorkerThatListensKeepsTheProcessAlive() {
        Prediction prediction = predict("start(() => parentPort.on('message', () => {}));");
        assertEquals(Ending.ENDLESS, prediction.orders().get(0).end());
    }

    @Test
    void eachStepNamesItsLoop() {
        List<Step> trace = predict("start(() => queueMicrotask(() => {}));")
                .orders()
                .get(0)
                .trace();
        assertEquals(
                List.of("worker 1"),
                trace.stream()
                        .filter(step -> step.rule().equals("nodeloop.microtask-runs"))
                        .map(Step::loop)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"worker.terminate()", "process.exit()"})
    void theTraceShowsOnlyTheStepsThatAWorkerComesTo(String ending) {
        List<Step> trace = predict("""
                const worker = start(() => setInterval(() => parentPort.postMessage(0), 400));
                setTimeout(() => END, 1000);
                """.replace("END", ending)).orders().get(0).trace();
        assertEquals(
                List.of(30L, 430L, 830L),
                trace.stream()
                        .filter(step -> step.loop() != null && step.kind() == Step.Kind.RUN)
                        .map(step -> step.time() / 10 * 10)
                        .distinct()
                        .toList());
    }

    @Test
    void workersThatStartTogetherMayTakeLonger() {
        String code = """
                let waiting = COUNT;
                for (let i = 0; i < COUNT; i++) start(() => {}).on('online', () => --waiting || console.log('online'));
                setTimeout(() => console.log('timer'), 280);
                """;
        assertOnly("online timer", predict(code.replace("COUNT", "1")));
        assertEquals(Set.of("online timer", "timer online"), Orders.of(predict(code.replace("COUNT", "3"))));
    }

    @Test
    void aChildsPipeThatMayBeFullGivesAPartialAnswer() {
        String code = """
                const code = "for (let i = 0; i < 2; i++) console.log('x'.repeat(SIZE))";
                require('child_process').spawn('node', ['-e', code]).on('close', () => console.log('close'));
                """;
        assertOnly("close", predict(code.replace("SIZE", "30000")));
        assertEquals(
                Prediction.Verdict.INCOMPLETE,
                predict(code.replace("SIZE", "40000")).verdict());
    }

    @Test
    void aWorkerOfAPageWritesToTheConsoleItself() {
        String code = """
                const body = "console.log('before'); postMessage(0); console.log('after')";
                new Worker(URL.createObjectURL(new Blob([body]))).onmessage = () => console.log('heard');
                console.log('made');
                """;
        assertEquals(
                Set.of("made before after heard", "made before heard after"),
                Orders.of(
                        Analyzer.predict(Source.of("page.js", code), Options.DEFAULTS.withRuntime(JsRuntime.CHROME))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start(() => {}, new SharedArrayBuffer(4));",
                "start(() => new BroadcastChannel('news'));",
                "start(() => require('worker_threads').receiveMessageOnPort(parentPort));",
                "start(() => { for (let i = 0; ; i++) parentPort.postMessage(i); });",
                "require('fs').writeFileSync('a', ''); start(() => require('fs').existsSync('a'));",
                "start(() => require('net').createServer().listen(8080).close());",
                "new Worker('./missing.js').on('error', () => {});",
                "require('child_process').spawn('node', ['-e', 'console.log(1)'], { stdio: 'inherit' }).unref();"
            })
    void whatLoopsShareBeyondMessagesGivesAPartialAnswer(String code) {
        assertEquals(Prediction.Verdict.INCOMPLETE, predict(code).verdict());
    }
}
