package predictorder.analyzer.node.support;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.VersionChange;

/** How Node's process object, errors and small core modules have changed. {@link ApiCatalog} lists what exists. */
public enum CoreChange implements VersionChange {
    /** Errors about arguments say "function" and "an instance of", and show a bad callback. */
    REWORDED_ARGUMENT_ERRORS(12),
    /** The name of an AssertionError leaves out its code. */
    PLAIN_ASSERTION_NAME(12),
    /** Failed strict assertions say "Expected values to be strictly equal". */
    REWORDED_ASSERTIONS(12),
    /** Inspecting a long Buffer tells how many bytes are left out. */
    BUFFER_COUNTS_HIDDEN_BYTES(12),
    CAPTURE_REJECTIONS(12),
    /** The warning of too many listeners names the emitter's class. */
    LEAK_WARNING_NAMES_EMITTER(12),
    /** The {@code super_} that {@code util.inherits} sets is not enumerable. */
    HIDDEN_SUPER_CONSTRUCTOR(12),
    RECEIVE_MESSAGE_ON_PORT(12),
    /** The warning of an unhandled rejection mentions {@code --unhandled-rejections}. */
    REJECTION_WARNING_NAMES_FLAG(12),
    /** Writes in a row that have the same callback share one tick. */
    SHARED_WRITE_TICK(12),
    UNCAUGHT_EXCEPTION_MONITOR(12),
    /** {@code assert.throws} fails with an AssertionError for an error of the wrong class, instead of rethrowing it. */
    ASSERT_WRAPS_WRONG_ERROR(13),
    /** {@code assert.equal(NaN, NaN)} holds. */
    ASSERT_EQUATES_NAN(14),
    /** A failed {@code assert.ok} quotes its call even if other code precedes that on the line. */
    ASSERT_QUOTES_ANY_CALL(14),
    /** {@code events.once} is an async function. */
    ASYNC_EVENTS_ONCE(14),
    BASE64URL(14),

    /** With {@code process.throwDeprecation}, a tick throws the warning instead of the call that emits it. */
    DEPRECATION_THROWN_IN_TICK(14),

    MEMORY_USAGE_RSS(14),
    CLUSTER_IS_PRIMARY(16),

    /** {@code AsyncLocalStorage.run} makes no resource of its own, so it restores only its own store. */
    STORAGE_RUNS_IN_PLACE(16),
    READLINE_FORWARDS_ERRORS(16),
    /** {@code question} of readline takes options and can be promisified, and {@code getPrompt} exists. */
    READLINE_QUESTION_OPTIONS(15),
    /** {@code question} of readline throws after {@code close}. */
    READLINE_REFUSES_LATE_QUESTION(17),
    /** A callback that is no function causes ERR_INVALID_ARG_TYPE instead of ERR_INVALID_CALLBACK. */
    CALLBACK_IS_PLAIN_ARGUMENT(18),
    /** {@code listenerCount} takes the listener to count. */
    COUNT_OF_ONE_LISTENER(18),
    /** The errors of {@code path.resolve} say "paths[0]" instead of "path". */
    NUMBERED_PATH_ARGUMENTS(18),
    PARSE_ARGS(18),

    /** Deep equality of regular expressions covers {@code lastIndex}. */
    DEEP_EQUAL_LAST_INDEX(18),

    /** {@code process.env} takes only plain data properties. */
    CHECKED_ENV_DESCRIPTORS(18),
    /** {@code AsyncLocalStorage.bind} and {@code snapshot}. */
    STORAGE_SNAPSHOTS(18),
    /** {@code path.format} puts a dot before an extension that lacks one. */
    PATH_FORMAT_ADDS_DOT(19),
    /** {@code process.exitCode} must be a whole number. */
    CHECKED_EXIT_CODE(20),
    /** {@code setMaxListeners} throws a TypeError for what is no number, and rewords its RangeError. */
    CHECKED_LISTENER_LIMIT(20),
    /** Deep equality of errors covers {@code cause} and {@code errors}. */
    DEEP_EQUAL_CAUSES(20),
    /** An emitter has a property under the symbol {@code shapeMode}. */
    EMITTER_SHAPE_MODE(20),
    /** The process watches for listeners of {@code multipleResolves}, for as long as it has that event. */
    MULTIPLE_RESOLVES_WATCHED(20),
    /** {@code events.on} takes the events that end it as the option {@code close}. */
    EVENTS_ON_CLOSE(20),
    /** The warning of too many listeners tells the limit. */
    LEAK_WARNING_NAMES_LIMIT(20),
    /** {@code for await} over readline is built on {@code events.on} instead of a stream. */
    READLINE_ITERATES_EVENTS(20),
    STYLE_TEXT(20),

    /** {@code process.exit(undefined)} resets the exit code. */
    EXIT_TAKES_UNDEFINED(20),

    /** A tracing channel without subscribers only calls the traced function. */
    IDLE_TRACING_SKIPPED(20),
    /** The callback of a write gets null instead of no argument. */
    WRITE_CALLBACK_GETS_NULL(20),
    /** A promisified function warns if the original returns a promise. */
    PROMISIFY_WARNS_OF_PROMISE(21),

    /** An AbortSignal takes any number of listeners without a warning. */
    UNLIMITED_ABORT_LISTENERS(22),

    /** {@code util._extend} and the {@code util.is…} tests warn that they are deprecated. */
    LEGACY_UTIL_WARNS(22),

    /** What {@code util.deprecate} returns has the length of the function. */
    DEPRECATE_KEEPS_LENGTH(22),

    /** An AssertionError has the property {@code diff}. */
    ASSERTION_DIFF_PROPERTY(22),
    /** A failed strict assertion shows the difference after a message of the program's own. */
    ASSERTION_DIFF_AFTER_MESSAGE(22),
    /** {@code timers/promises} rejects a delay that is no number. */
    CHECKED_PROMISE_DELAY(22),
    /** A top-level {@code await} that never settles prints a warning, and {@code exit} listeners see its code. */
    UNSETTLED_AWAIT_WARNING(22),
    DISPOSABLE_READLINE(22),
    /** An array of listeners has a property under the symbol {@code events.emitting}. */
    EMITTING_COUNTER(24),
    /** {@code pause}, {@code resume} and {@code prompt} of readline throw after {@code close}. */
    READLINE_REFUSES_LATE_USE(24),
    /** U+2028 and U+2029 end a line of readline. */
    READLINE_UNICODE_SEPARATORS(24),
    NAVIGATOR_LOCKS(24),
    DISPOSABLE_EVENT_ITERATOR(24),

    /** {@code url.parse} warns that it is deprecated. */
    URL_PARSE_WARNS(24),

    /** The context that a tracing channel makes by default has no prototype. */
    BARE_TRACING_CONTEXT(24),
    /** The wrapper that {@code once} makes is named "wrapper" instead of "bound onceWrapper". */
    PLAIN_ONCE_WRAPPER(24),
    /** AsyncLocalStorage takes a default value and a name. */
    STORAGE_OPTIONS(24),
    NO_MULTIPLE_RESOLVES(25),

    /** A function that an AsyncResource has bound has no {@code asyncResource}. */
    BOUND_WITHOUT_RESOURCE(25),

    /** Tracing channels enter their stores through scopes, and treat promises in another way. */
    TRACING_IN_SCOPES(25),
    /** The {@code removeListener} event always gets the program's listener, never the wrapper of {@code once}. */
    REMOVAL_UNWRAPS_LISTENER(26);

    private final int firstMajor;

    CoreChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    /** The release that stands for the runtime's major, such as "22.24.0". */
    public static String releaseOf(JsRuntime runtime) {
        return switch (runtime.major()) {
            case 10 -> "10.24.1";
            case 11 -> "11.12.0";
            case 12 -> "12.22.12";
            case 13 -> "13.12.0";
            case 14 -> "14.21.3";
            case 15 -> "15.14.0";
            case 16 -> "16.20.2";
            case 17 -> "17.9.1";
            case 18 -> "18.20.8";
            case 19 -> "19.8.1";
            case 20 -> "20.20.2";
            case 21 -> "21.7.3";
            case 22 -> "22.24.0";
            case 23 -> "23.11.1";
            case 24 -> "24.24.0";
            case 25 -> "25.9.0";
            case 26 -> "26.15.1";
            default -> throw new IllegalArgumentException(runtime.id());
        };
    }

    /** The version of V8 in that release; null if it was not measured. */
    public static @Nullable String engineOf(JsRuntime runtime) {
        return switch (runtime.major()) {
            case 10 -> "6.8.275.32-node.59";
            case 12 -> "7.8.279.23-node.57";
            case 18 -> "10.2.154.26-node.39";
            case 20 -> "11.3.244.8-node.38";
            case 22 -> "12.4.254.21-node.57";
            case 24 -> "13.6.233.17-node.66";
            case 26 -> "14.6.202.34-node.59";
            default -> null;
        };
    }

    /** The majors that the test data is recorded on. */
    public static List<JsRuntime> measuredRuntimes() {
        return IntStream.of(10, 12, 18, 20, 22, 24, 26)
                .mapToObj(JsRuntime::node)
                .toList();
    }
}
