package predictorder.javascript.patch;

import org.jspecify.annotations.Nullable;

/** Turns what goes wrong in JavaScript into what a JVM would throw. */
public final class Failures {
    private Failures() {}

    /** Stands where a library calls a part of the JDK that TeaVM lacks, on a path that we do not use. */
    @SuppressWarnings("DoNotCallSuggester") // Only the build writes calls of it.
    public static @Nullable Object absent(String what) throws ReflectiveOperationException {
        // Libraries probe for optional classes and methods, and expect to hear of their absence in this way.
        if (what.endsWith("Class.forName")) {
            throw new ClassNotFoundException(what);
        } else if (what.startsWith("java.lang.Class.") && what.endsWith("Method")) {
            throw new NoSuchMethodException(what);
        }
        throw new UnsupportedOperationException(what + " is not available without Java");
    }

    /** For an error that the JavaScript engine threw. The patterns are V8's, Firefox's and Safari's. */
    public static Throwable fromEngine(String message) {
        if (message.contains("call stack size") || message.contains("too much recursion")) {
            return new StackOverflowError();
        }
        boolean tooLarge = message.contains("Invalid string length")
                || message.contains("Invalid array length")
                || message.contains("allocation")
                || message.contains("ut of memory");
        return tooLarge ? new OutOfMemoryError() : new IllegalStateException(message);
    }
}
