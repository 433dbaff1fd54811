package predictorder.analyzer.browser.dom;

import predictorder.analyzer.run.log.Marks;

/** URLs on a page whose own address is not known. */
public final class Urls {
    public static final String ADDRESS = Marks.unknown("address of the page");

    private Urls() {}

    /** Whether the URL has a scheme or a host of its own, and so is no file next to the page. */
    public static boolean isForeign(String url) {
        int colon = url.indexOf(':');
        return url.startsWith("//")
                || (colon > 0 && url.lastIndexOf('/', colon) < 0 && url.lastIndexOf('?', colon) < 0);
    }

    static String absolute(String url) {
        return url.matches("https?://[a-z0-9.-]+/[\\w/?#=&%-]*(\\.\\w+)*")
                ? url
                : Marks.unknown("full address of " + url);
    }
}
