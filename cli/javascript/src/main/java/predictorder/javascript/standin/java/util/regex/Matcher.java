package predictorder.javascript.standin.java.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import predictorder.javascript.regex.EngineMatch;
import predictorder.javascript.regex.EnginePattern;

public final class Matcher implements MatchResult {
    private final Pattern pattern;
    private final String text;
    private String region;
    private int offset;
    private int next;
    private int appended;
    private @Nullable EngineMatch match;

    Matcher(Pattern pattern, String text) {
        this.pattern = pattern;
        this.text = text;
        region = text;
    }

    public Matcher region(int start, int end) {
        region = text.substring(start, end);
        offset = start;
        next = 0;
        appended = 0;
        match = null;
        return this;
    }

    public Matcher reset() {
        return region(0, text.length());
    }

    public boolean matches() {
        return search(EnginePattern.Anchoring.WHOLE, 0);
    }

    public boolean lookingAt() {
        return search(EnginePattern.Anchoring.START, 0);
    }

    public boolean find() {
        return search(EnginePattern.Anchoring.NONE, next);
    }

    public boolean find(int from) {
        return reset().search(EnginePattern.Anchoring.NONE, from);
    }

    private boolean search(EnginePattern.Anchoring anchoring, int from) {
        match = pattern.engine.search(anchoring, region, from);
        if (match != null) {
            // After an empty match the search moves on, by a whole character since the engine would step back into one.
            next = end() - offset;
            if (start() == end()) {
                next += next < region.length() ? Character.charCount(region.codePointAt(next)) : 1;
            }
        }
        return match != null;
    }

    private EngineMatch match() {
        if (match == null) {
            throw new IllegalStateException("No match found");
        }
        return match;
    }

    @Override
    public int start() {
        return offset + match().start();
    }

    @Override
    public int end() {
        return start() + group().length();
    }

    @Override
    public int start(int group) {
        return group(group) == null ? -1 : offset + match().startOf(group);
    }

    @Override
    public int end(int group) {
        String found = group(group);
        return found == null ? -1 : start(group) + found.length();
    }

    public int start(String name) {
        return start(pattern.engine.numberOf(name));
    }

    public int end(String name) {
        return end(pattern.engine.numberOf(name));
    }

    @Override
    public String group() {
        return Objects.requireNonNull(group(0));
    }

    @Override
    public @Nullable String group(int group) {
        return match().group(group);
    }

    public @Nullable String group(String name) {
        return group(pattern.engine.numberOf(name));
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.offset = offset;
        copy.match = match;
        return copy;
    }

    public Stream<MatchResult> results() {
        List<MatchResult> found = new ArrayList<>();
        while (find()) {
            found.add(toMatchResult());
        }
        return found.stream();
    }

    public static String quoteReplacement(String replacement) {
        return replacement.replace("\\", "\\\\").replace("$", "\\$");
    }

    public String replaceAll(String replacement) {
        return replaceAll(found -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        StringBuilder result = new StringBuilder();
        for (reset(); find(); ) {
            appendReplacement(result, replacer.apply(this));
        }
        return appendTail(result).toString();
    }

    public String replaceFirst(String replacement) {
        StringBuilder result = new StringBuilder();
        return (reset().find() ? appendReplacement(result, replacement) : this)
                .appendTail(result)
                .toString();
    }

    /** The replacement may name the groups $0 to $9. */
    public Matcher appendReplacement(StringBuilder result, String replacement) {
        result.append(text, appended, start());
        for (int i = 0; i < replacement.length(); i++) {
            char c = replacement.charAt(i);
            if (c == '$') {
                result.append(Objects.requireNonNullElse(group(replacement.charAt(++i) - '0'), ""));
            } else {
                result.append(c == '\\' ? replacement.charAt(++i) : c);
            }
        }
        appended = end();
        return this;
    }

    public StringBuilder appendTail(StringBuilder result) {
        return result.append(text.substring(appended));
    }
}
