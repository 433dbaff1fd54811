package predictorder.analyzer.browser.window;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Document;
import predictorder.analyzer.browser.dom.DocumentHost;
import predictorder.analyzer.value.Value;

/** What a window needs from its page. */
public interface WindowHost extends DocumentHost {
    /** Made when it is first needed. */
    Document document();

    /** What a global name means if neither the program nor the browser defines it; null for nothing. */
    @Nullable
    Value globalOfPage(String name);

    Value workerClass();
}
