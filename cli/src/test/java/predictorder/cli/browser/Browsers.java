package predictorder.cli.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

/** Starts the installed browsers. The folder takes the profile and the pages. */
public final class Browsers {
    private Browsers() {}

    /** Chromium gets its WebDriver BiDi from a chromedriver of its own. */
    public static Browser chromium(Path folder) throws Exception {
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

    /** Firefox speaks WebDriver BiDi itself, so it needs no driver. */
    public static Browser firefox(Path folder) throws Exception {
        String profile = Files.createDirectory(folder.resolve("profile")).toString();
        ProcessBuilder command = new ProcessBuilder(
                Programs.find("firefox-esr"),
                "--headless",
                "--no-remote",
                "--profile",
                profile,
                "--remote-debugging-port=0");
        command.environment().put("HOME", folder.toString());
        Process firefox = command.redirectErrorStream(true).start();
        String listening = awaitLine(firefox, "WebDriver BiDi listening");
        URI address = URI.create(listening.substring(listening.indexOf("ws://")) + "/session");
        Browser browser = new Browser(firefox, address, folder);
        browser.send("session.new", Map.of("capabilities", Map.of()));
        return browser;
    }

    /** Reads a process's log up to the line with this text. The rest is thrown away, so that the pipe never fills. */
    private static String awaitLine(Process process, String text) {
        BufferedReader log = process.inputReader(StandardCharsets.UTF_8);
        String found =
                log.lines().filter(line -> line.contains(text)).findFirst().orElseThrow();
        Thread drain = new Thread(new FutureTask<>(() -> log.transferTo(Writer.nullWriter())));
        drain.setDaemon(true);
        drain.start();
        return found;
    }
}
