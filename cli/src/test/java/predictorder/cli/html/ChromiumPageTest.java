package predictorder.cli.html;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

/** Chromium gets its WebDriver BiDi from a chromedriver of its own. */
class ChromiumPageTest extends PageCases {
    @Override
    Browser start(Path folder) throws Exception {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile")));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        Map<String, Object> wanted = Map.of(
                "webSocketUrl", true, "goog:chromeOptions", Map.of("binary", Programs.find("chromium"), "args", flags));
        ProcessBuilder command = new ProcessBuilder(Programs.find("chromedriver"), "--port=0");
        command.environment().put("TMPDIR", folder.toString());
        Process driver = command.redirectErrorStream(true).start();
        String port = awaitLine(driver, "started successfully").replaceAll("\\D", "");
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/session"))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.ofString(
                        CliRun.JSON.writeValueAsString(Map.of("capabilities", Map.of("alwaysMatch", wanted)))))
                .build();
        HttpResponse<String> session = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertEquals(200, session.statusCode(), session.body());
        String address = CliRun.JSON
                .readTree(session.body())
                .at("/value/capabilities/webSocketUrl")
                .asText();
        return new Browser(driver, URI.create(address), folder);
    }
}
