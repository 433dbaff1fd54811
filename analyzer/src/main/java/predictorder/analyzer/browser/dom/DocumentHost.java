package predictorder.analyzer.browser.dom;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;

/** What a document needs from the page that shows it. */
public interface DocumentHost {
    EventTarget window();

    String readyState();

    @Nullable
    Element currentScript();

    /** A listener was added to or removed from the target. */
    void listenersChanged(EventTarget target, String type);

    /** The element entered the document, or its source or text changed, so it may have something to run or fetch. */
    void mayLoad(Element element);

    /** The function for an attribute such as {@code onclick}, written at the site; null if its code does not parse. */
    Value compileHandler(Element element, String eventType, String code, @Nullable Site at);

    /** {@code document.write}. */
    void write(String html);

    /** Follows a link, or sends a form. */
    void navigate(String url);

    /** A {@code details} element has opened or closed. */
    void toggled(Element details);

    /** The program has scrolled something. */
    void scrolled();
}
