package predictorder.grammar.regexp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RegExpTranslatorTest {
    @Test
    void aMistakeIsNamedAsV8NamesIt() {
        Map.of(
                        "(a", "Unterminated group",
                        "a)", "Unmatched ')'",
                        "[a", "Unterminated character class",
                        "[b-a]", "Range out of order in character class",
                        "a**", "Nothing to repeat",
                        "a{2,1}", "numbers out of order in {} quantifier",
                        "(?<a>)(?<a>)", "Duplicate capture group name",
                        "(?<a>)\\k<b>", "Invalid named capture referenced")
                .forEach((pattern, problem) -> assertEquals(
                        "Invalid regular expression: /" + pattern + "/: " + problem,
                        assertThrows(InvalidRegExp.class, () -> RegExpTranslator.translate(pattern, "", false))
                                .getMessage()));
    }

    @Test
    void onlyTheUnicodeFlagRefusesSloppyPatterns() {
        for (String pattern : List.of("\\-", "a{", "]", "\\1", "\\c", "[\\d-x]", "(?=a)*")) {
            assertNull(RegExpTranslator.translate(pattern, "", false).gap(), pattern);
            assertThrows(InvalidRegExp.class, () -> RegExpTranslator.translate(pattern, "u", false), pattern);
        }
    }

    @Test
    void anyTextIsRefusedOrBecomesAPatternOfTheJdk() {
        String[] pieces = "( ) (?: (?= (?! (?<n> [ [^ ] { } 1 , * + ? | ^ $ - . a \\ \\1 \\k<n> \\b \\u \\d && -- 😀"
                .split(" ", -1);
        Random random = new Random(7);
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            String source = random.ints(random.nextInt(1, 9), 0, pieces.length)
                    .mapToObj(index -> pieces[index])
                    .collect(Collectors.joining());
            accepted += compiles(source, List.of("", "i", "u", "v").get(round % 4)) ? 1 : 0;
        }
        assertTrue(accepted > 2000, "accepted " + accepted);
    }

    private static boolean compiles(String source, String flags) {
        try {
            Translation translation = RegExpTranslator.translate(source, flags, flags.isEmpty());
            return Pattern.compile(translation.pattern()).matcher("").groupCount()
                    >= translation.captures().size();
        } catch (InvalidRegExp refused) {
            return false;
        }
    }
}
