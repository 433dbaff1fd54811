package predictorder.javascript.regex;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What a {@code RegExp} found. Java's group n is the engine's group named "g" and n. */
public final class EngineMatch {
    private final EnginePattern pattern;
    private final EnginePattern.Anchoring anchoring;
    private final String text;
    private final JSObject found;

    EngineMatch(EnginePattern pattern, EnginePattern.Anchoring anchoring, String text, JSObject found) {
        this.pattern = pattern;
        this.anchoring = anchoring;
        this.text = text;
        this.found = found;
    }

    public int start() {
        return indexOf(found);
    }

    public @Nullable String group(int number) {
        return textOf(found, number);
    }

    /** The group must have taken part. */
    public int startOf(int number) {
        return placeOf(Objects.requireNonNull(pattern.withPlaces(anchoring, text, start())), number);
    }

    @JSBody(params = "found", script = "return found.index;")
    private static native int indexOf(JSObject found);

    @JSBody(
            params = {"found", "n"},
            script = """
            var text = n === 0 ? found[0] : found.groups['g' + n];
            return text === undefined ? null : text;
            """)
    private static native @Nullable String textOf(JSObject found, int n);

    @JSBody(
            params = {"found", "n"},
            script = "return n === 0 ? found.index : found.indices.groups['g' + n][0];")
    private static native int placeOf(JSObject found, int n);
}
