package predictorder.cli.playground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.playground.PlaygroundTab.code;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import predictorder.cli.browser.Browser;

/** Links that carry a program, and what one from a stranger cannot do. */
abstract class LinkCases {
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

    private final PlaygroundTab tab;
    private final Browser browser;

    LinkCases(PlaygroundTab tab) {
        this.tab = tab;
        this.browser = tab.browser();
    }

    @Test
    void linksOfEveryReleaseStillOpen() throws Exception {
        for (RecordedLink link : RecordedLink.ALL) {
            tab.follow(link.fragment());
            assertEquals(List.of(), browser.texts("#notice"));
            assertEquals(link.program(), tab.program());
            assertEquals(link.kind(), browser.evaluate("byId('kind').value").asText());
            assertEquals(
                    link.runtime(), browser.evaluate("byId('runtime').value").asText());
            assertEquals(
                    1,
                    browser.texts("#view-" + link.view() + "[aria-pressed=true]")
                            .size());
        }
    }

    @Test
    void aSharedLinkOpensWhatWasOnShow() throws Exception {
        String program = "console.log('你好 😀' as string);";
        tab.open("");
        tab.paste(program);
        tab.choose("kind", "ts");
        tab.choose("runtime", "node20");
        tab.click("#view-guess");
        browser.click("#share");
        browser.await("!byId('notice').hidden");
        tab.load(PlaygroundTab.LOCAL_PAGE + browser.evaluate("location.hash").asText());
        assertEquals(program, tab.program());
        assertTrue(browser.text("#guess-question").contains("Node 20"));
        assertEquals(List.of(), tab.hints());
        tab.click("#view-order");
        assertEquals(List.of("你好 😀"), tab.printed());
    }

    @Test
    void aProgramThatNoLinkCouldOpenIsNotShared() throws Exception {
        tab.open("");
        tab.paste(("//" + "x".repeat(98) + "\n").repeat(1000));
        browser.click("#share");
        browser.await("!byId('notice').hidden");
        assertTrue(browser.text("#notice-text").contains("at most 100 KB"));
        assertEquals("", browser.evaluate("location.hash").asText());
    }

    @Test
    void aBadLinkSaysWhatIsWrong() throws Exception {
        String good = code("console.log('from the link');");
        assertRefused("damaged", "v=1&code=" + good.substring(0, good.length() - 4));
        assertRefused("damaged", "v=1&code=" + good.substring(0, 9) + "AA" + good.substring(11));
        assertRefused("damaged", "v=1&code=%%%");
        assertRefused("damaged", "v=1&code=" + code(new byte[] {(byte) 0xff}));
        assertRefused("damaged", "code=" + good);
        assertRefused("damaged", "v=1");
        assertRefused("later version", "v=2&code=" + good);
        assertRefused("later version", "v=1&runtime=node99&code=" + good);
        assertRefused("later version", "v=1&kind=__proto__&code=" + good);
        assertRefused("later version", "v=1&view=<b>&code=" + good);
        assertRefused("more than 100 KB", "v=1&code=" + code(new byte[20_000_000]));
        assertRefused("more than 100 KB", "v=1&code=" + "A".repeat(250_000));
    }

    private void assertRefused(String words, String fragment) throws Exception {
        tab.follow(fragment);
        String notice = browser.text("#notice-text");
        assertTrue(notice.contains(words), notice);
        assertEquals("start", tab.printed().get(0));
    }

    @Test
    void markupInALinkStaysText() throws Exception {
        String markup = "<img class=injected src=x onerror=window.ran=1>";
        String page = """
                MARKUP<script>
                  window.ran = 1;
                  setTimeout({ 'MARKUP'() { throw new Error('MARKUP'); } }['MARKUP']);
                  console.log('MARKUP');
                  queueMicrotask(() => console.log('<b class=injected>'));
                </script>""".replace("MARKUP", markup);
        tab.follow("v=1&kind=html&code=" + code(page));
        assertEquals(markup, tab.printed().get(0));
        tab.clickLine(markup);
        tab.clickLine("<b class=injected>");
        tab.click("#view-steps");
        browser.click("#last");
        assertTrue(browser.text("#console").contains(markup));
        assertUntouched();
        tab.follow("v=1&kind=html&view=guess&code=" + code(page));
        browser.click("#guess");
        browser.type("<b class=injected>");
        tab.click("#check");
        assertTrue(browser.text("#judgement").contains("<b class=injected>"));
        assertUntouched();
    }

    private void assertUntouched() throws Exception {
        assertFalse(browser.evaluate("'ran' in window || document.querySelector('.injected') !== null")
                .asBoolean());
    }

    @Test
    void fromAStaticHostItAsksForNothingButItsOwnFiles() throws Exception {
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer host = serveSite(requests);
        try {
            String folder = "http://127.0.0.1:" + host.getAddress().getPort() + "/some/folder/";
            tab.load(folder + "index.html");
            assertEquals("start", tab.printed().get(0));
            for (String request : requests) {
                assertTrue(Files.isRegularFile(PlaygroundTab.SITE.resolve(request)), request);
            }
            requests.clear();

            String page = "<img src=URL><script>console.log('asking'); fetch('URL');</script>";
            tab.follow("v=1&kind=html&code=" + code(page.replace("URL", folder + "index.html")));
            assertEquals("asking", tab.printed().get(0));
            tab.click("#view-steps");
            // Even a mistake of ours could not send the program away.
            String attempt = "fetch('" + folder + "index.html').then(() => 'sent', () => 'refused')";
            assertEquals("refused", browser.evaluate(attempt).asText());
            assertEquals("refused", browser.evaluate("""
                    new Promise(resolve => {
                      const script = new Blob([`%s.then(postMessage)`], { type: 'text/javascript' });
                      new Worker(URL.createObjectURL(script)).onmessage = ({ data }) => resolve(data);
                    })""".formatted(attempt)).asText());
            assertEquals(List.of(), requests);
        } finally {
            host.stop(0);
        }
    }

    private static HttpServer serveSite(List<String> requests) throws IOException {
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/", exchange -> {
            try (exchange) {
                String name = exchange.getRequestURI().toString().replace("/some/folder/", "");
                requests.add(name);
                Path file = PlaygroundTab.SITE.resolve(name);
                byte[] content = Files.readAllBytes(file);
                exchange.getResponseHeaders()
                        .add("Content-Type", MEDIA_TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
                exchange.sendResponseHeaders(200, content.length);
                exchange.getResponseBody().write(content);
            }
        });
        host.start();
        return host;
    }
}
