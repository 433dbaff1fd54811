package predictorder.cli.html;

import java.nio.file.Path;
import predictorder.cli.browser.Browser;
import predictorder.cli.browser.Browsers;

class ChromiumPageTest extends PageCases {
    @Override
    Browser start(Path folder) throws Exception {
        return Browsers.chromium(folder);
    }
}
