package predictorder.analyzer.differential;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates regular expressions, valid or not, and texts over the same few characters so that they often match. */
final class RandomPatterns {
    private static final int DEPTH = 3;

    /** More can take minutes to fail, even on a text of nine characters. */
    private static final int MOST_NESTED_REPETITIONS = 3;

    private static final List<String> LETTERS = words("a a a a b b b A B c k K s 1 - _ é É ſ \u212A ß ẞ σ ς 😀 𐐀 𐐨");
    private static final List<String> OTHER_TEXT = List.of(" ", "\n", "\uD83D", "\uDE00");
    private static final List<String> ESCAPES = words(
            "\\d \\D \\w \\W \\s \\S \\n \\x61 \\u0062 \\ud83d \\ude00 \\u{1F600} \\cJ \\0 \\p{Lu} \\P{Ll} \\p{sc=Greek}");
    private static final List<String> ASSERTIONS = words("^ $ \\b \\B");
    private static final List<String> REFERENCES = words("\\1 \\1 \\2 \\k<n>");
    private static final List<String> GROUPS = words("( ( ( ( (?: (?: (?<n> (?<n> (?i: (?-i: (?ms:");
    private static final List<String> LOOKAROUNDS = words("(?= (?! (?<= (?<!");
    private static final List<String> QUANTIFIERS = words("* * + + ? ? {2} {0} {0,2} {1,3} {2,}");
    private static final List<String> RANGES = words("a-c A-Z j-t 0-9 à-ÿ \\0-\\uffff");
    private static final List<String> STRINGS = List.of("", "1", "😀", "aa", "ab", "Ab", "aba", "ſé");
    private static final List<String> SCRAPS = words("""
            ( ) ) (? (?: (?= (?<= (?<n> (?< > (?i - : [ [ [^ ] ] { } {1} {2,1} 1 8 0 , * + ? | ^ $ . a z \\ \\ \\1 \\k \
            \\k<n> \\b \\B \\u \\u{ \\x \\c \\d \\p \\p{L} \\q{ && -- & ! / 😀""");

    private final Random random;
    private String flags = "";
    private int repetitions;

    /** Whether the present alternative of the whole pattern has used the name. */
    private boolean named;

    RandomPatterns(long seed) {
        random = new Random(seed);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }

    private String sometimes(int oneIn, String text) {
        return random.nextInt(oneIn) == 0 ? text : "";
    }

    private String several(int least, int most, String separator, Supplier<String> part) {
        return Stream.generate(part).limit(random.nextInt(least, most + 1)).collect(Collectors.joining(separator));
    }

    /** Chooses the flags for the patterns that follow. */
    String nextFlags() {
        flags = sometimes(4, "d")
                + sometimes(2, "g")
                + sometimes(3, "i")
                + sometimes(4, "m")
                + sometimes(4, "s")
                + pick(List.of("", "", "u", "v"))
                + sometimes(8, "y");
        return flags;
    }

    String pattern() {
        return random.nextInt(4) == 0 ? several(1, 7, "", () -> pick(SCRAPS)) : disjunction(DEPTH);
    }

    String text() {
        return several(0, 9, "", () -> pick(random.nextInt(10) == 0 ? OTHER_TEXT : letters()));
    }

    private List<String> letters() {
        return random.nextBoolean() ? LETTERS : LETTERS.subList(0, 7);
    }

    private String disjunction(int depth) {
        return several(1, random.nextInt(1, 4), "|", () -> alternative(depth));
    }

    private String alternative(int depth) {
        named &= depth < DEPTH;
        return several(random.nextInt(8) == 0 ? 0 : 1, 3, "", () -> term(depth));
    }

    private String opening() {
        String opening = pick(GROUPS);
        if (!opening.equals("(?<n>")) {
            return opening;
        }
        boolean taken = named;
        named = true;
        return taken ? "(" : opening;
    }

    private String term(int depth) {
        return switch (random.nextInt(12)) {
            case 0 -> pick(ASSERTIONS);
            case 1 -> depth == 0 ? "" : pick(LOOKAROUNDS) + disjunction(depth - 1) + ")";
            default ->
                (random.nextBoolean() || repetitions == MOST_NESTED_REPETITIONS) ? atom(depth) : repetition(depth);
        };
    }

    private String repetition(int depth) {
        repetitions++;
        String atom = atom(depth);
        repetitions--;
        return atom + pick(QUANTIFIERS) + sometimes(3, "?");
    }

    private String atom(int depth) {
        return switch (random.nextInt(depth == 0 ? 8 : 13)) {
            case 0 -> ".";
            case 1 -> pick(ESCAPES);
            case 2 -> characterClass(1);
            case 3 -> depth < DEPTH && random.nextBoolean() ? pick(REFERENCES) : "a";
            case 4, 5, 6, 7 -> pick(letters());
            default -> opening() + disjunction(depth - 1) + ")";
        };
    }

    private String characterClass(int depth) {
        String operator = flags.contains("v") ? pick(List.of("", "&&", "--")) : "";
        return "[" + sometimes(3, "^") + several(0, 3, operator, () -> member(depth, operator.isEmpty())) + "]";
    }

    private String member(int depth, boolean mayBeRange) {
        return switch (random.nextInt(flags.contains("v") && depth > 0 ? 6 : 4)) {
            case 0 -> pick(ESCAPES);
            case 1 -> mayBeRange ? pick(RANGES) : "\\w";
            case 2, 3 -> pick(letters());
            case 4 -> characterClass(depth - 1);
            default -> "\\q{" + several(1, 3, "|", () -> pick(STRINGS)) + "}";
        };
    }
}
