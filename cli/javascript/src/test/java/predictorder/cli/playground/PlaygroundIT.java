package predictorder.cli.playground;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.browser.Browser;
import predictorder.cli.browser.Browsers;

/** Drives the built site, whose folder is the property {@code playground}, in one start of each browser. */
@Timeout(180)
class PlaygroundIT {
    @Test
    void theSiteIsAtMostTwoMegabytesGzipped() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.walk(PlaygroundTab.SITE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                try (OutputStream packer = new GZIPOutputStream(packed)) {
                    Files.copy(file, packer);
                }
            }
        }
        assertTrue(packed.size() <= 2_000_000, packed.size() + " bytes");
    }

    @Nested
    class InChromium extends InBrowser {
        @Override
        Browser start(Path folder) throws Exception {
            return Browsers.chromium(folder);
        }
    }

    @Nested
    class InFirefox extends InBrowser {
        @Override
        Browser start(Path folder) throws Exception {
            return Browsers.firefox(folder);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class InBrowser {
        private Browser browser;

        abstract Browser start(Path folder) throws Exception;

        @BeforeAll
        void openPlayground(@TempDir Path folder) throws Exception {
            browser = start(folder);
            browser.openTab();
            browser.resize(1280, 640);
            new PlaygroundTab(browser).load(PlaygroundTab.LOCAL_PAGE);
        }

        @AfterAll
        void quitBrowser() {
            if (browser != null) {
                browser.quit();
            }
        }

        @Nested
        class Editing extends EditingCases {
            Editing() {
                super(new PlaygroundTab(InBrowser.this.browser));
            }
        }

        @Nested
        class Links extends LinkCases {
            Links() {
                super(new PlaygroundTab(InBrowser.this.browser));
            }
        }
    }
}
