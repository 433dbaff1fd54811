package predictorder.cli.html;

import java.io.BufferedReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Every test of the pages, in one start of a browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
abstract class PageCases {
    private Browser browser;

    abstract Browser start(Path folder) throws Exception;

    /** Reads a process's log up to the line with this text. The rest is thrown away, so that the pipe never fills. */
    static String awaitLine(Process process, String text) {
        BufferedReader log = process.inputReader(StandardCharsets.UTF_8);
        String found =
                log.lines().filter(line -> line.contains(text)).findFirst().orElseThrow();
        Thread drain = new Thread(new FutureTask<>(() -> log.transferTo(Writer.nullWriter())));
        drain.setDaemon(true);
        drain.start();
        return found;
    }

    @BeforeAll
    @Timeout(180)
    void startBrowser(@TempDir Path folder) throws Exception {
        browser = start(folder);
        browser.openTab();
    }

    @BeforeEach
    void useASmallLaptop() throws Exception {
        browser.resize(1280, 585);
    }

    @AfterAll
    void quitBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Nested
    class Stepping extends StepperCases {
        Stepping() {
            super(PageCases.this.browser);
        }
    }

    @Nested
    class Asking extends QuestionCases {
        Asking() {
            super(PageCases.this.browser);
        }
    }
}
