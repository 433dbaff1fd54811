package predictorder.cli.html;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

/** A headless Chromium, driven over WebDriver by a chromedriver of its own. */
final class Chromium {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String address;

    Chromium(Path profile) throws IOException, InterruptedException {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1280,800",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        Map<String, Object> options = Map.of("binary", Programs.find("chromium"), "args", flags);
        driver = new ProcessBuilder(Programs.find("chromedriver"), "--port=0")
                .redirectErrorStream(true)
                .start();
        BufferedReader log = driver.inputReader(StandardCharsets.UTF_8);
        String started = log.lines()
                .filter(line -> line.contains("started successfully"))
                .findFirst()
                .orElseThrow();
        address = "http://127.0.0.1:" + started.replaceAll("\\D", "") + "/session";
        JsonNode session =
                post("", Map.of("capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options))));
        address += "/" + session.get("sessionId").asText();
    }

    void open(Path page) throws IOException, InterruptedException {
        post("/url", Map.of("url", page.toUri().toString()));
    }

    void click(String selector) throws IOException, InterruptedException {
        post(element(selector) + "/click", Map.of());
    }

    void press(String keys) throws IOException, InterruptedException {
        post(element("body") + "/value", Map.of("text", keys));
    }

    JsonNode evaluate(String expression) throws IOException, InterruptedException {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
    }

    /** The text of each element that matches. */
    List<String> texts(String selector) throws IOException, InterruptedException {
        JsonNode texts = evaluate("[...document.querySelectorAll(`" + selector + "`)].map(found => found.textContent)");
        return texts.valueStream().map(JsonNode::asText).toList();
    }

    void quit() throws IOException, InterruptedException {
        try {
            http.send(
                    HttpRequest.newBuilder(URI.create(address)).DELETE().build(),
                    HttpResponse.BodyHandlers.discarding());
        } finally {
            driver.destroy();
        }
    }

    private String element(String selector) throws IOException, InterruptedException {
        return "/element/"
                + post("/element", Map.of("using", "css selector", "value", selector))
                        .elements()
                        .next()
                        .asText();
    }

    private JsonNode post(String path, Object body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .POST(HttpRequest.BodyPublishers.ofString(CliRun.JSON.writeValueAsString(body)))
                .build();
        HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
        assertEquals(200, response.statusCode(), response.body());
        return CliRun.JSON.readTree(response.body()).get("value");
    }
}
