package predictorder.grammar.page;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectorsTest {
    private static final List<String> TAGS = List.of("div", "p", "li");
    private static final List<String> NAMES = List.of("a", "A", "b-1", "按钮");

    private record Leaf(String localName, Map<String, String> attributes) implements Selectable {
        @Override
        public boolean isInState(String pseudoClass) {
            return false;
        }

        @Override
        public List<Selectable> childElements() {
            return List.of();
        }

        @Override
        public boolean hasText() {
            return false;
        }
    }

    private static String pick(Random random, List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    @Test
    void theQuickMatcherAgreesWithTheFullOne() {
        Random random = new Random(6);
        int matches = 0;
        for (int round = 0; round < 500; round++) {
            String classes = pick(random, NAMES) + "  " + pick(random, NAMES);
            Leaf leaf = new Leaf(pick(random, TAGS), Map.of("id", pick(random, NAMES), "class", classes));
            String selector = (random.nextBoolean() ? pick(random, TAGS) : "")
                    + (random.nextInt(4) == 0 ? "#" + pick(random, NAMES) : "")
                    + "." + pick(random, NAMES);
            boolean quick =
                    Objects.requireNonNull(SimpleSelector.parse(selector)).matches(leaf);
            assertEquals(
                    quick,
                    new CssSelector(selector).matchesAmong(List.of(leaf), null).contains(leaf),
                    selector + " on " + leaf);
            matches += quick ? 1 : 0;
        }
        assertTrue(matches > 50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ul li", "a,b", "[x]", "#1", "#a#b", "li:empty", "*"})
    void anythingMoreIsNotSimple(String selector) {
        assertNull(SimpleSelector.parse(selector));
    }

    @Test
    void aPseudoClassWithoutAModelIsNamed() {
        assertEquals(
                ":hover",
                assertThrows(CssSelector.Problem.class, () -> new CssSelector("a:hover"))
                        .pseudoClass());
        assertNull(assertThrows(CssSelector.Problem.class, () -> new CssSelector("a["))
                .pseudoClass());
    }
}
