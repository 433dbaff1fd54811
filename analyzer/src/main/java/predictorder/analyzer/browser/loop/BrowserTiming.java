package predictorder.analyzer.browser.loop;

/** The browser's timing assumptions in milliseconds, beyond {@link Clock#STEP}. See docs/reference/browser.md. */
public final class BrowserTiming {
    /** How much a loading page can hold up its first tasks. */
    static final int LOAD = 35;

    /** How long a queued task may wait although the loop is free. */
    static final int LAG = 2;

    static final int FRAME = 17;

    /** The least time from the end of one frame to the next. */
    static final int FRAME_GAP = 4;

    static final int IDLE = 50;

    /** The longest wait for each step of the page's lifecycle. */
    static final int LIFECYCLE_STEP = 15;

    /** The time after its scripts by which a page that fetches nothing has loaded. */
    public static final int PAGE = 100;

    /** After this much work the parser may let other tasks run. */
    static final int PARSER_SLICE = 10;

    /** The least time before each click of the user. */
    static final int USER_PAUSE = 100;

    /** How long the user waits for a page that does not go quiet. */
    static final int USER_PATIENCE = 5_000;

    /** The longest that the user holds the mouse button down. */
    public static final int PRESS = 200;

    private BrowserTiming() {}
}
