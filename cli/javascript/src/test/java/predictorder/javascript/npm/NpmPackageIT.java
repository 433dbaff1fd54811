package predictorder.javascript.npm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

/** What only the npm package has: its API, its cache and its refusal to serve an editor. */
class NpmPackageIT {
    private static final String SOURCE = "setTimeout(() => console.log('b')); console.log('a');";
    private static final String IMPORTS =
            "import { predict, check } from 'predict-order';\nconst source = `" + SOURCE + "`;\n";

    @TempDir
    static Path folder;

    private static InstalledPackage installed;

    @BeforeAll
    static void install() throws IOException, InterruptedException {
        installed = InstalledPackage.in(folder);
    }

    @Test
    void predictResolvesToWhatTheCommandPrints() throws IOException, InterruptedException {
        CliRun api = installed.module(
                IMPORTS + "console.log(JSON.stringify(await predict(source, { runtime: 'firefox' })));");
        assertEquals(installed.command("", List.of("--json", "-r", "firefox", "-e", SOURCE)), api);
    }

    @Test
    void callsAtOnceGetTheirOwnAnswers() throws IOException, InterruptedException {
        CliRun run = installed.module(IMPORTS + """
                const answers = await Promise.all(['a b', 'b a', '1. a 2. b'].map(answer => check(source, answer)));
                console.log(answers.map(answer => answer.verdict).join());
                """);
        assertEquals(new CliRun(0, "correct,wrong,correct\n", ""), run);
    }

    @Test
    void aBadOptionRejectsAndABadProgramResolves() throws IOException, InterruptedException {
        CliRun run = installed.module(IMPORTS + """
                await predict(source, { runtime: 'deno' }).catch(error => console.log(error.name, error.field));
                console.log((await predict('let let')).diagnostics[0].at.line);
                """);
        assertEquals(new CliRun(0, "TypeError options.runtime\n1\n", ""), run);
    }

    @Test
    void aCancelledAnalysisLeavesTheNextOneWhole() throws IOException, InterruptedException {
        CliRun run = installed.module(IMPORTS + """
                const long = 'const seen = []; for (let i = 1; ; i = (i * 7) % 1000003) seen[i % 9] = i;';
                const cancelled = predict(long, { maxSteps: 1e12, signal: AbortSignal.timeout(200) });
                const next = predict(source);
                await cancelled.catch(error => console.log(error.name));
                console.log((await next).verdict);
                """);
        assertEquals(new CliRun(0, "TimeoutError\none-order\n", ""), run);
    }

    @Test
    void aCallThatIsCancelledDoesNotWaitForItsTurn() throws IOException, InterruptedException {
        CliRun run = installed.module(IMPORTS + """
                const controller = new AbortController();
                const first = predict(source).then(() => console.log('first'));
                const second = predict(source, { signal: controller.signal }).catch(error => console.log(error.name));
                controller.abort();
                await Promise.all([first, second]);
                """);
        assertEquals(new CliRun(0, "AbortError\nfirst\n", ""), run);
    }

    @Test
    void whatIsMeantForATerminalGoesThroughTheMainThread() throws IOException, InterruptedException {
        CliRun run = installed.module("""
                import { startThread } from './node_modules/predict-order/lib/thread.cjs';
                startThread({ words: ['--format', 'plain', '-e', 'console.log("完")'], terminals: [1] })
                  .on('message', ({ bytes, status }) => process.stderr.write(bytes ?? `status ${status}`));
                """);
        assertEquals(new CliRun(0, "", "完\nstatus 0"), run);
    }

    @Test
    void aSpoiltCodeCacheChangesNothing() throws IOException, InterruptedException {
        List<String> words = List.of("--format", "plain", "-e", SOURCE);
        installed.command("", words);
        try (Stream<Path> files = Files.list(folder.resolve("cache/predict-order"))) {
            List<Path> caches = files.toList();
            assertEquals(1, caches.size());
            Files.writeString(caches.get(0), "junk");
        }
        assertEquals(new CliRun(0, "a\nb\n", ""), installed.command("", words));
    }

    @Test
    void theLanguageServerSaysThatItNeedsJava() throws IOException, InterruptedException {
        CliRun run = installed.command("", List.of("lsp"));
        assertEquals(2, run.status());
        assertTrue(run.err().contains("needs Java"), run.err());
    }
}
