package predictorder.grammar.regexp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RegExpParserTest {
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
                        assertThrows(InvalidRegExp.class, () -> RegExpParser.parse(pattern, ""))
                                .getMessage()));
    }

    @Test
    void onlyTheUnicodeFlagRefusesSloppyPatterns() {
        for (String pattern : List.of("\\-", "a{", "]", "\\1", "\\c", "[\\d-x]", "(?=a)*")) {
            assertFalse(RegExpParser.parse(pattern, "").unicode(), pattern);
            assertThrows(InvalidRegExp.class, () -> RegExpParser.parse(pattern, "u"), pattern);
        }
    }

    @Test
    void groupsInDifferentAlternativesMayShareAName() {
        assertEquals(
                Map.of("a", List.of(1, 3)),
                RegExpParser.parse("(?<a>x)|(y(?<a>z))", "").groupsByName());
        assertThrows(InvalidRegExp.class, () -> RegExpParser.parse("(?<a>x)|(?<a>z)", "", false));
    }

    @Test
    void deepNestingIsReportedWithoutOverflowingTheStack() {
        assertTrue(RegExpParser.parse("(".repeat(100_000), "").uses(RegExpTree.Feature.OVERSIZED));
        assertTrue(RegExpParser.parse("[".repeat(100_000), "v").uses(RegExpTree.Feature.OVERSIZED));
    }
}
