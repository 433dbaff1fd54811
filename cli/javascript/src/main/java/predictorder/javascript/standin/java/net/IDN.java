package predictorder.javascript.standin.java.net;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

public final class IDN {
    private IDN() {}

    public static String toASCII(String name, int flags) {
        String host = hostOf(name);
        if (host == null) {
            throw new IllegalArgumentException(name);
        }
        return host;
    }

    @JSBody(params = "name", script = "try { return new URL('ws://' + name).hostname; } catch (e) { return null; }")
    private static native @Nullable String hostOf(String name);
}
