package predictorder.cli.html;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import predictorder.cli.Programs;

/** Firefox speaks WebDriver BiDi itself, so it needs no driver. */
class FirefoxPageTest extends PageCases {
    @Override
    Browser start(Path folder) throws Exception {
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
}
