package predictorder.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.SearchProgress;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;
import predictorder.cli.CliRun;

class ProgressBarTest {
    @Test
    void aLongSearchShowsItsRunsAndLeavesNothingBehind() {
        StringWriter terminal = new StringWriter();
        AtomicLong nanos = new AtomicLong();
        SearchProgress.watch(
                new SearchBar(new ProgressBar(terminal), Wording.of(Language.EN), () -> nanos.addAndGet(400_000_000)));
        try {
            Analyzer.predict(
                    Source.of("a.js", "console.log(Math.random() < 0.5 ? 1 : 2)"),
                    Options.DEFAULTS.withRuntime(JsRuntime.node(24)));
        } finally {
            SearchProgress.watch(null);
        }
        assertEquals("[------------------------] searching: 2 runs\r\u001b[K", terminal.toString());
    }

    @Test
    void checkCountsTheBlocksOfADocument(@TempDir Path folder) throws IOException {
        Path quiz = Files.writeString(folder.resolve("quiz.md"), """
                ```js
                console.log(1);
                ```

                ```js
                console.log(2);
                ```
                """);
        System.setProperty("predictorder.progress", "true");
        try {
            String terminal = CliRun.of("check", quiz.toString()).err();
            assertEquals(
                    "[------------------------] 0/2\n[############------------] 1/2\n",
                    terminal.replaceAll("(?<=/2) .*?\r\u001b\\[K", "\n"));
        } finally {
            System.clearProperty("predictorder.progress");
        }
    }

    @Test
    void itIsErasedBeforeEachResult() throws IOException {
        StringWriter terminal = new StringWriter();
        List<Input> inputs = List.of(new Input.Code("a.js", ""), new Input.Code("b.js", ""));
        Workers.run(inputs, terminal, new ProgressBar(terminal), Input::name, name -> {
            terminal.write(name + "\n");
            return ExitStatus.ANSWERED;
        });
        assertEquals(
                "[------------------------] 0/2 a.js\r\u001b[Ka.js\n[############------------] 1/2 b.js\r\u001b[Kb.js\n",
                terminal.toString());
    }
}
