package predictorder.analyzer.web.idl;

import predictorder.analyzer.report.VersionChange;

/** How Node's web APIs have changed. */
public enum WebChange implements VersionChange {
    QUEUE_MICROTASK(11),
    GLOBAL_TEXT_CODECS(11),
    /** An error's {@code code} is an enumerable property and not part of its {@code name}. */
    CODE_OUTSIDE_ERROR_NAME(12),
    /** The message about a wrong argument shows its value, and not just its type. */
    RECEIVED_VALUE_IN_MESSAGE(12),
    /** The official builds have all of ICU, and so decode more than Unicode. */
    ALL_ENCODINGS(13),
    GLOBAL_EVENTS(15),
    GLOBAL_PORTS(15),
    ABORT_SIGNALS(15),
    GLOBAL_BASE64(16),
    GLOBAL_PERFORMANCE(16),
    ABORT_SIGNAL_TIMEOUT(16),
    /** The message "Invalid URL" does not repeat the input. */
    SHORT_INVALID_URL_MESSAGE(16),
    STRUCTURED_CLONE(17),
    GLOBAL_DOM_EXCEPTION(17),
    FETCH(18),
    GLOBAL_BLOB(18),
    GLOBAL_BROADCAST_CHANNEL(18),
    GLOBAL_WEB_STREAMS(18),
    GLOBAL_PERFORMANCE_CLASS(18),
    URL_CAN_PARSE(18),
    OBJECT_URLS(18),
    SEARCH_PARAMS_SIZE(18),
    /** {@code AbortSignal.any} came with Node 20, and was backported when Node 19 had ended. */
    ABORT_SIGNAL_ANY(18),
    GLOBAL_CRYPTO(19),
    GLOBAL_PERFORMANCE_ENTRIES(19),
    CUSTOM_EVENT(19),
    /** {@code console.createTask}, which Firefox lacks. */
    CONSOLE_TASKS(19),

    GLOBAL_FILE(20),
    URL_PARSE(20),
    /** The error for an invalid URL does not show its code in its stack. */
    PLAIN_INVALID_URL_ERROR(20),

    /** {@code event.currentTarget} is null once the first listener has returned. */
    CURRENT_TARGET_CLEARED_EARLY(20),
    /** {@code fetch} wraps its result in one promise instead of two. */
    FASTER_FETCH(20),
    /** A body that is cloned or made from a blob is read without further streams. */
    DIRECT_BODY_READ(20),
    /** "Body is unusable" goes on with "Body has already been read". */
    REASON_FOR_UNUSABLE_BODY(20),
    HEADERS_PRINT_AS_RECORD(20),

    /** {@code addEventListener} throws for {@code signal: null}. */
    NULL_SIGNAL_REFUSED(20),

    /** Posting to a closed {@code BroadcastChannel} throws an InvalidStateError. */
    CLOSED_CHANNEL_IS_INVALID_STATE(20),
    /** {@code console.assert} puts a colon only before a message that is a string. */
    ASSERT_JOINS_ONLY_TEXT(22),
    MESSAGE_EVENT_FROM_UNDICI(22),
    DETACHED_TRANSFER_REFUSED(22),
    CARET_ENCODED_IN_PATH(23),
    /** A body that is made from a blob passes through a further stream. */
    BLOB_BODY_STREAMED(23),
    /** Reading a body takes fewer microtasks. */
    FASTER_BODY_READ(24),
    GLOBAL_URL_PATTERN(24),

    /** The errors of {@code new MessageEvent} name the option that is wrong. */
    MESSAGE_EVENT_NAMES_OPTION(24),

    ERROR_EVENT(25);

    private final int firstMajor;

    WebChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    @Override
    public boolean skips(int major) {
        return this == ABORT_SIGNAL_ANY && major == 19;
    }
}
