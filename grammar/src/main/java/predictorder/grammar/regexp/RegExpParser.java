package predictorder.grammar.regexp;

import static predictorder.grammar.regexp.PatternScanner.END;
import static predictorder.grammar.regexp.PatternScanner.isDigit;
import static predictorder.grammar.regexp.PatternScanner.isOneOf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.regexp.RegExpTree.Feature;

/** Reads https://tc39.es/ecma262/#sec-patterns with Annex B. Of several mistakes it reports the one that V8 does. */
public final class RegExpParser {
    private static final String FLAGS = "dgimsuvy";
    private static final int MOST_CAPTURES = 32_767;

    /** V8 refuses a text of about 2^15 characters, and runs out of stack on a row of some thousand other terms. */
    private static final int LONGEST_ALTERNATIVE = 32_000;

    private static final int LENGTH_OF_COMPOUND_TERM = 16;

    private final PatternScanner text;
    private final Nesting nesting = new Nesting();
    private final ClassParser classes;
    private final Map<String, List<Integer>> groupsByName = new LinkedHashMap<>();
    private final Set<String> referencedNames = new HashSet<>();
    private final BitSet openGroups = new BitSet();

    /** The groups in earlier alternatives of the disjunctions that are open, whose names may be used again. */
    private final BitSet excludedGroups = new BitSet();

    /** Of two groups that cannot share their name, the one that closes last, which is when V8 complains. */
    private final BitSet clashingGroups = new BitSet();

    private int captures;
    private boolean multiline;
    private boolean dotAll;

    private RegExpParser(String source, String flags, boolean es2025) {
        text = new PatternScanner(source, flags, es2025);
        classes = new ClassParser(text, nesting);
        setModifiers(flags, true);
    }

    /** Throws {@link InvalidRegExp} for a syntax error. */
    public static RegExpTree parse(String source, String flags) {
        return parse(source, flags, true);
    }

    /** Without {@code es2025}, modifiers and duplicate names are mistakes. */
    public static RegExpTree parse(String source, String flags, boolean es2025) {
        for (int i = 0; i < flags.length(); i++) {
            char flag = flags.charAt(i);
            if (!isOneOf(flag, FLAGS) || flags.indexOf(flag) < i || (flag == 'u' && flags.contains("v"))) {
                throw new InvalidRegExp(flags);
            }
        }
        try {
            return new RegExpParser(source, flags, es2025).pattern();
        } catch (Nesting.Oversized oversized) {
            return new RegExpTree(
                    new Term.Sequence(List.of()), false, 0, Map.of(), Set.of(), Set.of(Feature.OVERSIZED));
        }
    }

    private RegExpTree pattern() {
        Term body = disjunction();
        if (text.peek() != END) {
            throw text.invalid("Unmatched ')'");
        }
        if (!groupsByName.keySet().containsAll(referencedNames)) {
            throw text.invalid("Invalid named capture referenced");
        }
        return new RegExpTree(body, text.unicode, captures, groupsByName, text.properties, text.features);
    }

    private Term disjunction() {
        nesting.enter();
        int firstGroup = captures + 1;
        List<Term> alternatives = new ArrayList<>();
        do {
            excludedGroups.set(firstGroup, captures + 1);
            alternatives.add(alternative());
        } while (text.skip("|"));
        excludedGroups.clear(firstGroup, captures + 1);
        nesting.leave();
        if (alternatives.size() == 1) {
            return alternatives.get(0);
        }
        text.features.add(Feature.ALTERNATIVES);
        return new Term.Disjunction(alternatives);
    }

    private Term alternative() {
        List<Term> terms = new ArrayList<>();
        int length = 0;
        while (text.peek() != END && !isOneOf(text.peek(), "|)")) {
            Term term = term();
            terms.add(term);
            length += term instanceof Term.Characters ? 1 : LENGTH_OF_COMPOUND_TERM;
            if (length > LONGEST_ALTERNATIVE) {
                throw new Nesting.Oversized();
            }
        }
        return terms.size() == 1 ? terms.get(0) : new Term.Sequence(terms);
    }

    private Term term() {
        if (isOneOf(text.peek(), "^$")) {
            return new Term.Anchor(text.next() == '$', multiline);
        }
        if (text.peek() == '\\' && isOneOf(text.peekSecond(), "bB")) {
            text.next();
            return new Term.WordBoundary(classes.word(), text.next() == 'B');
        }
        boolean behind = text.isAt("(?<=") || text.isAt("(?<!");
        boolean ahead = text.isAt("(?=") || text.isAt("(?!");
        int firstCapture = captures + 1;
        Term atom = atom();
        int[] bounds = quantifier();
        if (bounds.length == 0) {
            if (text.unicode && text.peek() == '{') {
                throw text.invalid("Incomplete quantifier");
            }
            return atom;
        }
        if (bounds[0] > bounds[1]) {
            throw text.invalid("numbers out of order in {} quantifier");
        }
        if (behind || (ahead && text.unicode)) {
            throw text.invalid("Invalid quantifier");
        }
        return new Term.Repetition(atom, bounds[0], bounds[1], !text.skip("?"), firstCapture, captures);
    }

    /** The least and the most rounds. Empty, with nothing read, if no quantifier stands here. */
    private int[] quantifier() {
        int start = text.position;
        int sign = text.next();
        if (isOneOf(sign, "*+?")) {
            return new int[] {sign == '+' ? 1 : 0, sign == '?' ? 1 : Term.UNBOUNDED};
        }
        if (sign == '{' && isDigit(text.peek())) {
            int min = text.decimal();
            int max = text.skip(",") ? text.decimal() : min;
            if (text.skip("}")) {
                return new int[] {min, max < 0 ? Term.UNBOUNDED : max};
            }
        }
        text.position = start;
        return new int[0];
    }

    private Term atom() {
        if (quantifier().length > 0) {
            throw text.invalid("Nothing to repeat");
        }
        int character = text.next();
        if (text.unicode && isOneOf(character, "{}]")) {
            throw text.invalid("Lone quantifier brackets");
        }
        return switch (character) {
            case '.' -> new Term.Characters(dotAll ? CodePointSet.ALL : CodePointSet.LINE_TERMINATORS.complement());
            case '(' -> group();
            case '[' -> classes.termOf(classes.characterClass());
            case '\\' -> atomEscape();
            default -> classes.literal(character);
        };
    }

    private Term group() {
        if (!text.skip("?")) {
            return capture(openCapture());
        }
        boolean behind = text.skip("<");
        if (isOneOf(text.peek(), "=!")) {
            boolean negated = text.next() == '!';
            return new Term.Lookaround(groupBody(), behind, negated);
        }
        return behind ? namedCapture() : groupWithModifiers();
    }

    private Term groupBody() {
        Term body = disjunction();
        if (!text.skip(")")) {
            throw text.invalid("Unterminated group");
        }
        return body;
    }

    private int openCapture() {
        if (captures == MOST_CAPTURES) {
            throw text.invalid("Too many captures");
        }
        openGroups.set(++captures);
        return captures;
    }

    private Term capture(int number) {
        Term body = groupBody();
        openGroups.clear(number);
        return new Term.Capture(number, body);
    }

    private Term namedCapture() {
        int number = openCapture();
        List<Integer> namesakes = groupsByName.computeIfAbsent(text.groupName(), unused -> new ArrayList<>());
        if (!namesakes.isEmpty()) {
            text.features.add(Feature.DUPLICATE_NAMES);
            // The earlier ones exclude each other, so the latest is the only one that can match together with this.
            int latest = namesakes.get(namesakes.size() - 1);
            if (!text.es2025 || !excludedGroups.get(latest)) {
                clashingGroups.set(openGroups.get(latest) ? latest : number);
            }
        }
        namesakes.add(number);
        Term capture = capture(number);
        if (clashingGroups.get(number)) {
            throw text.invalid(InvalidRegExp.DUPLICATE_NAME);
        }
        return capture;
    }

    private Term groupWithModifiers() {
        String outer = (classes.ignoreCase ? "i" : "") + (multiline ? "m" : "") + (dotAll ? "s" : "");
        String seen = "";
        while (!text.skip(":")) {
            int sign = text.next();
            if (!text.es2025 || !isOneOf(sign, "ims-")) {
                throw text.invalid("Invalid group");
            }
            if (isOneOf(sign, seen)) {
                throw text.invalid(sign == '-' ? "Multiple dashes in flag group" : "Repeated flag in flag group");
            }
            seen += (char) sign;
            setModifiers(String.valueOf((char) sign), !seen.contains("-"));
            text.features.add(Feature.MODIFIERS);
        }
        if (seen.equals("-")) {
            throw text.invalid("Invalid flag group");
        }
        if (classes.ignoreCase != outer.contains("i")) {
            text.features.add(Feature.CASE_MODIFIERS);
        }
        Term body = groupBody();
        setModifiers("ims", false);
        setModifiers(outer, true);
        return body;
    }

    private void setModifiers(String letters, boolean on) {
        classes.ignoreCase = letters.contains("i") ? on : classes.ignoreCase;
        multiline = letters.contains("m") ? on : multiline;
        dotAll = letters.contains("s") ? on : dotAll;
    }

    private Term atomEscape() {
        if (isDigit(text.peek()) && text.peek() != '0') {
            int start = text.position;
            int number = text.decimal();
            if (number <= text.groupCount) {
                // Inside its own group it has nothing to refer to yet.
                return openGroups.get(number) ? new Term.Sequence(List.of()) : backreference(number, null);
            }
            if (text.unicode) {
                throw text.invalid("Invalid escape");
            }
            text.position = start;
        }
        if ((text.unicode || text.hasNamedGroups) && text.skip("k")) {
            if (!text.skip("<")) {
                throw text.invalid("Invalid named reference");
            }
            String name = text.groupName();
            referencedNames.add(name);
            List<Integer> earlier = groupsByName.getOrDefault(name, List.of());
            boolean insideOwnGroup = !earlier.isEmpty() && openGroups.get(earlier.get(earlier.size() - 1));
            return insideOwnGroup ? new Term.Sequence(List.of()) : backreference(0, name);
        }
        ClassSet escape = classes.classEscape(false);
        return escape == null ? classes.literal(text.characterEscape(false)) : classes.termOf(escape);
    }

    private Term backreference(int number, @Nullable String name) {
        text.features.add(Feature.BACKREFERENCES);
        if (classes.ignoreCase) {
            text.features.add(Feature.CASE_TABLES);
        }
        return new Term.Backreference(number, name, classes.ignoreCase);
    }
}
