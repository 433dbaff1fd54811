package predictorder.javascript.regex;

import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A pattern as the engine's {@code RegExp}s, each made when it is first needed. */
public final class EnginePattern {
    /** Where a match must lie. */
    public enum Anchoring {
        NONE,
        START,
        WHOLE
    }

    private final Translation translation;
    private final JSObject cache = newCache();

    public EnginePattern(String javaSource) {
        try {
            translation = new Translation(javaSource);
        } catch (IllegalArgumentException e) {
            throw new PatternSyntaxException(String.valueOf(e.getMessage()), javaSource, -1);
        }
    }

    public int numberOf(String groupName) {
        return translation.numberOf(groupName);
    }

    public @Nullable EngineMatch search(Anchoring anchoring, String text, int from) {
        JSObject found = run(anchoring, anchoring == Anchoring.NONE ? "gu" : "yu", text, from);
        return found == null ? null : new EngineMatch(this, anchoring, text, found);
    }

    /** The same match again with the places of its groups, which cost too much to ask for each time. */
    @Nullable
    JSObject withPlaces(Anchoring anchoring, String text, int start) {
        return run(anchoring, "dyu", text, start);
    }

    private @Nullable JSObject run(Anchoring anchoring, String flags, String text, int from) {
        return exec(cache, translation.source, anchoring == Anchoring.WHOLE ? "$" : "", flags, text, from);
    }

    @JSBody(script = "return {};")
    private static native JSObject newCache();

    @JSBody(
            params = {"cache", "source", "ending", "flags", "text", "from"},
            script = """
            var key = flags + ending;
            var regExp = cache[key] || (cache[key] = new RegExp('(?:' + source + ')' + ending, flags));
            regExp.lastIndex = from;
            return regExp.exec(text);
            """)
    private static native @Nullable JSObject exec(
            JSObject cache, String source, String ending, String flags, String text, int from);
}
