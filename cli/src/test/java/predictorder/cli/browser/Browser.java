package predictorder.cli.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import predictorder.cli.CliRun;

/** A headless browser's one tab, driven over WebDriver BiDi: https://w3c.github.io/webdriver-bidi/ */
public final class Browser {
    private final Process process;
    private final Path folder;
    private final WebSocket socket;
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private String tab = "";
    private int commands;

    /** The process is the browser or its driver, and the folder takes the pages. */
    Browser(Process process, URI address, Path folder) {
        this.process = process;
        this.folder = folder;
        this.socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, new Replies())
                .join();
    }

    private final class Replies implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                replies.add(message.toString());
                message.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }

    public void openTab() throws Exception {
        tab = send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .asText();
    }

    public void resize(int width, int height) throws Exception {
        send(
                "browsingContext.setViewport",
                Map.of("context", tab, "viewport", Map.of("width", width, "height", height)));
    }

    /** Opens the page that {@code --format html} writes for these arguments. */
    public void open(String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of("--format", "html", "--lang", "en"));
        words.addAll(List.of(arguments));
        Path page = Files.createTempFile(folder, "page", ".html");
        Files.writeString(page, CliRun.of(words.toArray(String[]::new)).out());
        visit(page.toUri().toString());
    }

    public void visit(String address) throws Exception {
        send("browsingContext.navigate", Map.of("context", tab, "url", address, "wait", "complete"));
    }

    /** Writes a file for a page to be made from, and returns its path. */
    public String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    public void click(String selector) throws Exception {
        clickOn("document.querySelector(`" + selector + "`)");
    }

    /** Clicks the first match that has this text. */
    public void click(String selector, String text) throws Exception {
        clickOn(all(selector) + ".find(found => found.textContent === `" + text + "`)");
    }

    private void clickOn(String element) throws Exception {
        JsonNode box =
                evaluate("(found => (found.scrollIntoView({ block: 'nearest' }), found.getBoundingClientRect()))("
                        + element + ")");
        int x = box.get("x").asInt() + box.get("width").asInt() / 2;
        int y = box.get("y").asInt() + box.get("height").asInt() / 2;
        perform(
                "pointer",
                List.of(
                        Map.of("type", "pointerMove", "x", x, "y", y),
                        Map.of("type", "pointerDown", "button", 0),
                        Map.of("type", "pointerUp", "button", 0)));
    }

    public void press(String key) throws Exception {
        perform("key", List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key)));
    }

    /** Types on the keyboard, with no pause between the keys. */
    public void type(String text) throws Exception {
        List<Map<String, Object>> strokes = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            strokes.add(Map.of("type", "keyDown", "value", text.substring(i, i + 1)));
            strokes.add(Map.of("type", "keyUp", "value", text.substring(i, i + 1)));
        }
        perform("key", strokes);
    }

    private void perform(String device, List<Map<String, Object>> actions) throws Exception {
        Map<String, Object> source = Map.of("type", device, "id", device, "actions", actions);
        send("input.performActions", Map.of("context", tab, "actions", List.of(source)));
    }

    /** The value of an expression, or of the promise that it gives. */
    public JsonNode evaluate(String expression) throws Exception {
        String code = "(async () => JSON.stringify(await (" + expression + ")) ?? 'null')()";
        JsonNode result = send(
                "script.evaluate", Map.of("expression", code, "target", Map.of("context", tab), "awaitPromise", true));
        assertEquals("success", result.get("type").asText(), result.toString());
        return CliRun.JSON.readTree(result.at("/result/value").asText());
    }

    /** Waits until an expression is true, and fails if that takes a minute. */
    public void await(String condition) throws Exception {
        evaluate("""
                (holds => new Promise((resolve, reject) => {
                  const deadline = performance.now() + 60_000;
                  const timer = setInterval(() => {
                    if (holds()) resolve(clearInterval(timer));
                    else if (performance.now() > deadline) reject(new Error(`never: ${holds}`));
                  }, 5);
                }))""" + "(() => " + condition + ")");
    }

    /** The text on show of each element that matches. */
    public List<String> texts(String selector) throws Exception {
        JsonNode texts =
                evaluate(all(selector) + ".filter(found => found.checkVisibility()).map(found => found.innerText)");
        return texts.valueStream().map(JsonNode::asText).toList();
    }

    public String text(String selector) throws Exception {
        List<String> texts = texts(selector);
        assertEquals(1, texts.size(), selector + ": " + texts);
        return texts.get(0);
    }

    /** Whether something matches, and no match is scrolled away or covered at either end. */
    public boolean isInView(String selector) throws Exception {
        return evaluate("""
                (all => all.length > 0 && all.every(found => {
                  const boxes = [...found.getClientRects()];
                  const isAt = (x, y) => found.contains(document.elementFromPoint(x, y));
                  return isAt(boxes[0].left + 3, boxes[0].top + 3) && isAt(boxes.at(-1).right - 3, boxes.at(-1).bottom - 3);
                }))""" + "(" + all(selector) + ")").asBoolean();
    }

    /** With {@code -Dscreenshots=DIR}, saves a picture there for a person to look at. */
    public void photograph(String name) throws Exception {
        String pictures = System.getProperty("screenshots");
        if (pictures != null) {
            String data = send("browsingContext.captureScreenshot", Map.of("context", tab))
                    .get("data")
                    .asText();
            Files.write(Path.of(pictures, name + ".png"), Base64.getDecoder().decode(data));
        }
    }

    public void quit() {
        socket.abort();
        List<ProcessHandle> started = new ArrayList<>(process.descendants().toList());
        started.add(process.toHandle());
        started.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    public JsonNode send(String method, Map<String, Object> parameters) throws Exception {
        int id = ++commands;
        socket.sendText(CliRun.JSON.writeValueAsString(Map.of("id", id, "method", method, "params", parameters)), true)
                .join();
        JsonNode reply;
        do {
            reply = CliRun.JSON.readTree(replies.take());
        } while (reply.path("id").asInt() != id);
        assertEquals("success", reply.get("type").asText(), reply.toString());
        return reply.get("result");
    }

    private static String all(String selector) {
        return "[...document.querySelectorAll(`" + selector + "`)]";
    }
}
