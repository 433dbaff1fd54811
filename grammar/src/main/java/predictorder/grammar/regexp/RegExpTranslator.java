package predictorder.grammar.regexp;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a pattern, https://tc39.es/ecma262/#sec-patterns with Annex B, and writes one that the JDK matches alike. */
public final class RegExpTranslator {
    private static final String FLAGS = "dgimsuvy";
    private static final String WORD_BOUNDARY = "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";
    private static final int UNBOUNDED = Integer.MAX_VALUE;
    private static final int DEEPEST_NESTING = 500;

    /** The JDK needs a limit to how far a lookbehind reaches. */
    private static final int LONGEST_LOOKBEHIND = 1 << 20;

    /** Matches nothing, but makes the JDK step by code points, which it does only if the pattern has an astral one. */
    private static final String BY_CODE_POINTS = "\uD800\uDC00{0}";

    private final PatternText text;
    private final CharacterClasses classes;

    /** The captures that a first reading found, since a reference may come before its group. Null in that reading. */
    private final @Nullable List<Translation.Capture> declared;

    private final List<Translation.Capture> captures = new ArrayList<>();
    private final BitSet closed = new BitSet();
    private final BitSet nullable = new BitSet();

    /** The captures that have matched on every way to the current position. */
    private final BitSet certain = new BitSet();

    /** The names of groups that can match together with the current position. */
    private Set<String> namesInScope = new HashSet<>();

    private String modifiers;
    private int helperGroups;
    private int depth;
    private boolean inLookbehind;

    /** How many lookbehinds enclose the current position, even with a lookahead between. */
    private int lookbehinds;

    private boolean lookbehindVaries;
    private boolean hasReferences;
    private boolean hasModifiers;

    /** How many characters the way to the current position takes, as long as nothing on it varies in length. */
    private long width;

    /** A translated part, and whether it can match without moving. */
    private record Part(String pattern, boolean mayBeEmpty) {}

    private RegExpTranslator(
            String source, String flags, boolean shifted, @Nullable List<Translation.Capture> declared) {
        this.text = new PatternText(source, flags);
        this.classes = new CharacterClasses(text, shifted);
        this.modifiers = flags;
        this.declared = declared;
    }

    /**
     * Throws {@link InvalidRegExp} for a syntax error.
     *
     * @param shifted whether the input will have its low surrogates moved by {@link Translation#SURROGATE_SHIFT}
     */
    public static Translation translate(String source, String flags, boolean shifted) {
        if (!areDistinctAmong(flags, FLAGS) || (flags.contains("u") && flags.contains("v"))) {
            throw new InvalidRegExp("Invalid flags supplied to RegExp constructor '" + flags + "'");
        }
        RegExpTranslator first = new RegExpTranslator(source, flags, shifted, null);
        Translation translation = first.whole();
        return first.hasReferences ? new RegExpTranslator(source, flags, shifted, first.captures).whole() : translation;
    }

    private static boolean areDistinctAmong(String letters, String allowed) {
        for (int i = 0; i < letters.length(); i++) {
            if (allowed.indexOf(letters.charAt(i)) < 0 || letters.indexOf(letters.charAt(i)) < i) {
                return false;
            }
        }
        return true;
    }

    private Translation whole() {
        String body = disjunction().pattern;
        if (text.peek() != PatternText.END) {
            throw text.invalid("Unmatched ')'");
        }
        String pattern = "(?" + caseMode() + ":" + body + ")" + (text.unicode ? BY_CODE_POINTS : "");
        return new Translation(pattern, captures, text.gap, hasModifiers);
    }

    /** Without the u flag, no other character matches an ASCII letter, whatever the case. */
    private String caseMode() {
        if (!modifiers.contains("i")) {
            return "-i";
        }
        boolean ascii = StandardCharsets.US_ASCII.newEncoder().canEncode(text.source)
                && !text.source.contains("\\u")
                && !text.source.contains("\\x");
        return ascii && !text.unicode ? "i" : "iu";
    }

    private Part disjunction() {
        if (++depth > DEEPEST_NESTING) {
            throw text.invalid("Regular expression too large");
        }
        Set<String> before = namesInScope;
        Set<String> after = new HashSet<>();
        StringJoiner alternatives = new StringJoiner("|");
        boolean mayBeEmpty = false;
        boolean branches = false;
        int firstCapture = captures.size();
        long start = width;
        do {
            namesInScope = new HashSet<>(before);
            long previousEnd = width;
            width = start;
            Part alternative = alternative();
            lookbehindVaries |= branches && width != previousEnd;
            // An empty lookahead asks for the input's length, which lets the caller count ways that read nothing.
            alternatives.add(alternative.pattern + (alternative.mayBeEmpty && text.isAt("|") ? "(?=)" : ""));
            mayBeEmpty |= alternative.mayBeEmpty;
            after.addAll(namesInScope);
            branches |= text.isAt("|");
            if (branches) {
                certain.clear(firstCapture, captures.size());
            }
        } while (text.skip("|"));
        namesInScope = after;
        depth--;
        return new Part(alternatives.toString(), mayBeEmpty);
    }

    private Part alternative() {
        StringBuilder terms = new StringBuilder();
        boolean mayBeEmpty = true;
        while (text.peek() != PatternText.END && !text.isAtOneOf("|)")) {
            String assertion = assertion();
            int firstCapture = captures.size();
            long start = width;
            Part term = assertion != null ? new Part(assertion, true) : quantified(atom(), firstCapture, start);
            terms.append(term.pattern);
            mayBeEmpty &= term.mayBeEmpty;
        }
        return new Part(terms.toString(), mayBeEmpty);
    }

    /** Reads what cannot be repeated; or reads nothing and gives null. */
    private @Nullable String assertion() {
        boolean multiline = modifiers.contains("m");
        if (text.skip("^")) {
            return multiline ? "(?<!" + CharacterClasses.NOT_LINE_END + ")" : "\\A";
        }
        if (text.skip("$")) {
            return multiline ? "(?!" + CharacterClasses.NOT_LINE_END + ")" : "\\z";
        }
        if (text.skip("\\b")) {
            return WORD_BOUNDARY;
        }
        if (text.skip("\\B")) {
            return "(?!" + WORD_BOUNDARY + ")";
        }
        return text.isAt("(?<=") || text.isAt("(?<!") || (text.unicode && isAtLookahead()) ? lookaround() : null;
    }

    private boolean isAtLookahead() {
        return text.isAt("(?=") || text.isAt("(?!");
    }

    private String lookaround() {
        boolean behind = !isAtLookahead();
        String opening = text.source.substring(text.position, text.position + (behind ? 4 : 3));
        text.skip(opening);
        boolean wasInLookbehind = inLookbehind;
        inLookbehind = behind;
        lookbehindVaries &= lookbehinds > 0;
        int firstCapture = captures.size();
        long start = width;
        lookbehinds += behind ? 1 : 0;
        String pattern = opening + groupBody().pattern + ")";
        lookbehinds -= behind ? 1 : 0;
        width = start;
        inLookbehind = wasInLookbehind;
        if (firstCapture == captures.size()) {
            return pattern;
        }
        if (behind && lookbehindVaries) {
            text.gap = "(?<=(…))";
        }
        if (opening.endsWith("!")) {
            certain.clear(firstCapture, captures.size());
        }
        String witness = helperGroup();
        captures.subList(firstCapture, captures.size())
                .forEach(capture -> capture.witnesses().add(witness));
        return pattern + "(?<" + witness + ">" + (opening.endsWith("!") ? "(?!))?" : ")");
    }

    private String helperGroup() {
        return "h" + helperGroups++;
    }

    private Part groupBody() {
        Part body = disjunction();
        if (!text.skip(")")) {
            throw text.invalid("Unterminated group");
        }
        return body;
    }

    private Part atom() {
        if (isAtLookahead()) {
            return new Part("(?:" + lookaround() + ")", true);
        }
        if (text.isAtOneOf("*+?") || (text.isAt("{") && (text.unicode || bounds() != null))) {
            throw text.invalid("Nothing to repeat");
        }
        if (text.isAtOneOf("]}")) {
            text.refuseIfUnicode("Lone quantifier brackets");
        }
        int character = text.next();
        width += character == '(' ? 0 : 1;
        return switch (character) {
            case '(' -> group();
            case '\\' -> escape();
            case '[' -> new Part(classes.bracketed(), false);
            case '.' ->
                new Part(modifiers.contains("s") ? CharacterClasses.ANYTHING : CharacterClasses.NOT_LINE_END, false);
            default -> new Part(classes.literal(character), false);
        };
    }

    private Part group() {
        String name = text.skip("?<") ? text.groupName() : null;
        if (name == null && text.skip("?")) {
            return modifiedGroup();
        }
        if (name != null && !namesInScope.add(name)) {
            throw text.invalid("Duplicate capture group name");
        }
        int index = captures.size();
        captures.add(new Translation.Capture("g" + index, name, new ArrayList<>(), new ArrayList<>()));
        Part body = groupBody();
        closed.set(index);
        certain.set(index);
        nullable.set(index, body.mayBeEmpty);
        String matchedMark = declared == null ? "" : "(?<m" + index + ">)";
        return new Part("(?<g" + index + ">(?:" + body.pattern + ")" + matchedMark + ")", body.mayBeEmpty);
    }

    /** A group that captures nothing, and may switch flags on or off: {@code (?i-m:…)}. */
    private Part modifiedGroup() {
        int colon = text.source.indexOf(':', text.position);
        String change = colon < 0 ? "-" : text.source.substring(text.position, colon);
        if (change.equals("-") || !areDistinctAmong(change, "ims-")) {
            throw text.invalid("Invalid group");
        }
        text.position = colon + 1;
        hasModifiers |= !change.isEmpty();
        String outer = modifiers;
        int minus = (change + "-").indexOf('-');
        modifiers += change.substring(0, minus);
        for (int i = minus + 1; i < change.length(); i++) {
            modifiers = modifiers.replace(change.substring(i, i + 1), "");
        }
        String opening = "(?" + (change.contains("i") ? caseMode() : "") + ":";
        Part body = groupBody();
        modifiers = outer;
        return new Part(opening + body.pattern + ")", body.mayBeEmpty);
    }

    private Part escape() {
        Part reference = text.isAtOneOf("123456789k") ? reference() : null;
        if (reference != null) {
            return reference;
        }
        String set = classes.escapedClass();
        return new Part(set != null ? set : classes.literal(text.escapedCharacter(false)), false);
    }

    /** Reads a backreference; or reads nothing and gives null, if the escape is an ordinary one in this pattern. */
    private @Nullable Part reference() {
        hasReferences = true;
        int start = text.position;
        int number = text.decimal();
        if (declared == null) {
            text.skip("k");
            return new Part("(?:)", true);
        }
        if (number > 0 && number <= declared.size()) {
            return referenceTo(number - 1);
        }
        if (number < 0 && (text.unicode || declared.stream().anyMatch(capture -> capture.name() != null))) {
            return namedReference(declared);
        }
        text.refuseIfUnicode("Invalid escape");
        text.position = start;
        return null;
    }

    private Part namedReference(List<Translation.Capture> groups) {
        if (!text.skip("k<")) {
            throw text.invalid("Invalid named reference");
        }
        String name = text.groupName();
        return IntStream.range(0, groups.size())
                .filter(index -> name.equals(groups.get(index).name()))
                .mapToObj(this::referenceTo)
                .reduce((one, other) -> new Part("(?:" + one.pattern + other.pattern + ")", true))
                .orElseThrow(() -> text.invalid("Invalid named capture referenced"));
    }

    /** A reference to a group that has not matched is empty in JavaScript, but fails in the JDK. */
    private Part referenceTo(int index) {
        Translation.Capture capture = Objects.requireNonNull(declared).get(index);
        boolean forgotten =
                !capture.repetitions().isEmpty() || !capture.witnesses().isEmpty();
        if (lookbehinds > 0) {
            text.gap = "(?<=\\1)";
        } else if (forgotten && closed.get(index) && !certain.get(index)) {
            text.gap = "\\" + (index + 1);
        }
        if (certain.get(index)) {
            return new Part("\\k<g" + index + ">", nullable.get(index));
        }
        return new Part(closed.get(index) ? "(?:\\k<g" + index + ">|(?!\\k<m" + index + ">))" : "(?:)", true);
    }

    private record Bounds(int least, int most) {}

    /** Reads a quantifier; or reads nothing and gives null. */
    private @Nullable Bounds bounds() {
        if (text.isAtOneOf("*+?")) {
            int sign = text.next();
            return new Bounds(sign == '+' ? 1 : 0, sign == '?' ? 1 : UNBOUNDED);
        }
        int start = text.position;
        if (!text.skip("{")) {
            return null;
        }
        int least = text.decimal();
        int most = text.skip(",") ? text.decimal() : least;
        if (least < 0 || !text.skip("}")) {
            text.refuseIfUnicode("Incomplete quantifier");
            text.position = start;
            return null;
        }
        if (most >= 0 && most < least) {
            throw text.invalid("numbers out of order in {} quantifier");
        }
        return new Bounds(least, most < 0 ? UNBOUNDED : most);
    }

    private Part quantified(Part atom, int firstCapture, long start) {
        Bounds bounds = bounds();
        if (bounds == null) {
            return atom;
        }
        width = start + (width - start) * bounds.least;
        int most = inLookbehind ? Math.max(bounds.least, Math.min(bounds.most, LONGEST_LOOKBEHIND)) : bounds.most;
        lookbehindVaries |= (most > 1 && firstCapture < captures.size()) || bounds.least < most;
        String quantifier = "{" + bounds.least + "," + (most == UNBOUNDED ? "" : most) + (text.skip("?") ? "}?" : "}");
        String body = atom.pattern;
        if (bounds.least == 0) {
            certain.clear(firstCapture, captures.size());
        }
        boolean isOneCapture = captures.size() == firstCapture + 1 && body.startsWith("(?<g");
        if (most > 1 && firstCapture < captures.size() && !isOneCapture) {
            if (body.contains("(?<=")
                    && captures.subList(firstCapture, captures.size()).stream()
                            .anyMatch(capture -> !capture.witnesses().isEmpty())) {
                text.gap = "(?<=(…))+";
            }
            String repetition = helperGroup();
            captures.subList(firstCapture, captures.size())
                    .forEach(capture -> capture.repetitions().add(repetition));
            // The failing alternative keeps the JDK from a shortcut that does not restore inner groups.
            body = "(?<" + repetition + ">" + body + "|(?!))";
        } else if (isOneCapture && declared != null) {
            // The failing alternative makes the JDK restore the inner group, which a backreference looks at.
            body = "(?:" + body + "|(?!))";
        }
        boolean guarded = atom.mayBeEmpty && bounds.least < most && !inLookbehind;
        boolean mayPreferEmpty = atom.pattern.contains("}?") || atom.pattern.contains("|");
        if (guarded ? bounds.least > (mayPreferEmpty ? 0 : 1) : atom.mayBeEmpty && mayPreferEmpty && most > 1) {
            // The JDK leaves a loop at an empty repetition, where JavaScript goes on if that one was required.
            text.gap = "(…*?)+";
        }
        String pattern = guarded ? withoutEmptyRepetitions(body, quantifier, bounds.least) : body + quantifier;
        return new Part(pattern, atom.mayBeEmpty || bounds.least == 0);
    }

    /** JavaScript refuses an optional repetition that does not move: one that leaves the same rest of the input. */
    private String withoutEmptyRepetitions(String body, String quantifier, int required) {
        String before = helperGroup();
        String moved = "(?!" + restIs(before) + ")";
        if (required == 0) {
            return "(?:" + restAs(before) + body + moved + ")" + quantifier;
        }
        String start = helperGroup();
        return restAs(start) + "(?:" + restAs(before) + body + "(?:" + moved + "|(?=" + restIs(start) + ")))"
                + quantifier;
    }

    private static String restIs(String group) {
        return "(?-i:\\k<" + group + ">)\\z";
    }

    private static String restAs(String group) {
        return "(?=(?<" + group + ">(?s:.*+)))";
    }
}
