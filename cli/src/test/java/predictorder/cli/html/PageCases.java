package predictorder.cli.html;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.browser.Browser;

/** Every test of the pages, in one start of a browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(120)
abstract class PageCases {
    private Browser browser;

    abstract Browser start(Path folder) throws Exception;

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
