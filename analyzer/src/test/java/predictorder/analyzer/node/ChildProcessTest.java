package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** What no recording can show: which orders a child rules out, and where its answer is only partial. */
class ChildProcessTest {
    private static final String MODULE = "const { spawn, spawnSync, exec, fork } = require('child_process');\n";

    private static Prediction predict(String code) {
        return Analyzer.predict(Source.of("main.js", MODULE + code), Options.DEFAULTS);
    }

    @Test
    void exitCanComeAnywhereButCloseComesLast() {
        assertEquals(Set.of("end exit close", "exit end close"), Orders.of(predict("""
                const child = spawn('ls').on('exit', () => console.log('exit')).on('close', () => console.log('close'));
                child.stdout.on('end', () => console.log('end')).resume();
                """)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"process.exit(code)", "process.exitCode = code"})
    void theStatusOfAChildCanBePassedOn(String passing) {
        Prediction prediction = predict("spawn('ls').on('close', (code) => " + passing + ");");
        assertEquals(Prediction.Verdict.SEVERAL_ORDERS, prediction.verdict());
        assertEquals(
                List.of(0, Order.UNKNOWN_EXIT_CODE),
                prediction.orders().stream().map(Order::exitCode).toList());
    }

    @Test
    void noLineFollowsTheEndOfTheInput() {
        assertEquals(Set.of("close", "line close", "line line close"), Orders.of(predict("""
                require('readline').createInterface(process.stdin)
                  .on('line', () => console.log('line'))
                  .on('close', () => console.log('close'));
                """)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spawn('ls').stdout.on('data', () => {});",
                "spawn('ls', { stdio: 'inherit' });",
                "fork('job.js', { silent: true });",
                "const child = spawn('ls').on('exit', () => child.stdout);",
                "exec('ls', { maxBuffer: 5 }, () => {});",
                "require('fs').writeFileSync('a', ''); spawnSync('ls');",
                "const server = require('net').createServer().listen(8080); exec('ls', () => server.close());"
            })
    void whatTheChildCouldChangeIsAGuess(String code) {
        assertEquals(Prediction.Verdict.INCOMPLETE, predict(code).verdict());
    }

    @Test
    void itLearnsNothingOfFilesThatAreNoSourceUnderTheRoot(@TempDir Path folder) throws IOException {
        Path root = Files.createDirectory(folder.resolve("project"));
        Files.writeString(root.resolve("present.sh"), "");
        Files.writeString(folder.resolve("present"), "");
        for (String file : Set.of("./present.sh", "./absent.sh", "../present", "../absent", "./.git/absent")) {
            String code = MODULE + "console.log(spawnSync('" + file + "').error?.code ?? 'started');";
            Source source = new Source(Source.of("main.js", code).file(), root.resolve("main.js"));
            assertEquals(
                    Set.of("started", "ENOENT", "EACCES"), Orders.of(Analyzer.predict(source, Options.DEFAULTS)), file);
        }
    }
}
