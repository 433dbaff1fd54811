package predictorder.javascript.standin.java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import predictorder.javascript.regex.EnginePattern;

/** Runs on the engine's own matcher. TeaVM's is large and slow, and lacks parts of the syntax. */
public final class Pattern {
    private static final int CASE_INSENSITIVE = 2;
    private static final int MOST_KEPT = 1000;
    private static final Map<String, Pattern> KEPT = new HashMap<>();

    final EnginePattern engine;
    private final String source;

    private Pattern(String source) {
        this.source = source;
        engine = new EnginePattern(source);
    }

    public static Pattern compile(String source) {
        if (KEPT.size() == MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(source, Pattern::new);
    }

    /** Of the flags, the code uses only one. */
    public static Pattern compile(String source, int flags) {
        return compile((flags & CASE_INSENSITIVE) == 0 ? source : "(?i)" + source);
    }

    public static boolean matches(String source, CharSequence text) {
        return compile(source).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text.toString());
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence text, int limit) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (Matcher gap = matcher(text); (limit <= 0 || parts.size() < limit - 1) && gap.find(); ) {
            if (gap.end() > 0) {
                parts.add(text.subSequence(start, gap.start()).toString());
                start = gap.end();
            }
        }
        parts.add(text.subSequence(start, text.length()).toString());
        while (limit == 0
                && start > 0
                && !parts.isEmpty()
                && parts.get(parts.size() - 1).isEmpty()) {
            parts.remove(parts.size() - 1);
        }
        return parts.toArray(new String[0]);
    }

    public String pattern() {
        return source;
    }

    @Override
    public String toString() {
        return source;
    }
}
