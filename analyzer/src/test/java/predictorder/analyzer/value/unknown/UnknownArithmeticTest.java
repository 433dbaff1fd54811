package predictorder.analyzer.value.unknown;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Prediction;

/** Generated tests of an unknown number, against the same tests of known values that it can have. */
class UnknownArithmeticTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 30);
    private static final List<String> RELATIONS = List.of("# < #", "# <= #", "# > #", "# >= #", "# === #", "# !== #");
    private static final List<String> WHOLE_FORMS = List.of(
            "(# + #)",
            "(# - #)",
            "(# * #)",
            "(# % 3)",
            "(# % 2)",
            "(# & 1)",
            "(# >> 1)",
            "Math.abs(#)",
            "(-#)",
            "Math.floor(# / 2)",
            "Math.max(#, #)",
            "Math.min(#, #)",
            "(# ** 2)");
    private static final List<String> OTHER_FORMS = List.of(
            "(# / #)",
            "(# % #)",
            "(1 / #)",
            "(# * 0)",
            "(# | 0)",
            "(# >>> 0)",
            "(# ^ #)",
            "(# << 30)",
            "(~#)",
            "Math.sqrt(#)",
            "Math.round(#)",
            "Math.ceil(#)",
            "Math.trunc(#)",
            "Math.sign(#)",
            "(# * 1e308)",
            "(# ** 3)",
            "Number(String(#))",
            "(# - Infinity)");
    private static final List<String> OTHER_TESTS = List.of(
            "Boolean(#)",
            "Number.isNaN(#)",
            "isFinite(#)",
            "Number.isInteger(#)",
            "Object.is(#, -0)",
            "Object.is(#, #)",
            "[#].includes(#)",
            "'a' + # === 'a' + #",
            "new Set([#, #]).size");

    private final Random random = new Random(13);

    @Test
    void testsOfASmallWholeNumberGiveExactlyTheOrdersOfItsValues() {
        for (int i = 0; i < PROGRAMS; i++) {
            String tests = tests(RELATIONS, WHOLE_FORMS, "x");
            Prediction prediction = predict(tests, "Math.floor(Math.random() * 12) - 4", "0");
            assertEquals(
                    outputs(tests, "[-4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7]", "[0]"), Orders.of(prediction), tests);
            assertTrue(prediction.allOrdersListed(), tests);
        }
    }

    @Test
    void testsOfTwoDiceGiveExactlyTheOrdersOfTheirValues() {
        String die = "Math.floor(Math.random() * 6) + 1";
        for (int i = 0; i < PROGRAMS; i++) {
            String tests = tests(RELATIONS, WHOLE_FORMS, "x", "y");
            assertEquals(
                    outputs(tests, "[1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4, 5, 6]"),
                    Orders.of(predict(tests, die, die)),
                    tests);
        }
    }

    @Test
    void noOrderOfAnyNumberIsMissed() {
        String values =
                "[NaN, -Infinity, -1e308, -3, -1, -0.4, -0, 0, 5e-324, 0.5, 1, 2, 3, 2 ** 31, 2 ** 53, Infinity]";
        assertNoneMissed("Number(process.argv[2])", values, "Number(process.argv[3] + '')", values);
    }

    @Test
    void noOrderOfABoundedNumberIsMissed() {
        assertNoneMissed(
                "Math.random() * 8 - 4",
                "[-3.77, -1.31, -0.43, -0.07, 0.11, 0.63, 1.29, 2.71, 3.93]",
                "Math.round(Math.random() * 4 - 2)",
                "[-2, -1, -0, 0, 1, 2]");
    }

    private void assertNoneMissed(String x, String valuesOfX, String y, String valuesOfY) {
        for (int i = 0; i < PROGRAMS; i++) {
            String tests = tests(both(RELATIONS, OTHER_TESTS), both(WHOLE_FORMS, OTHER_FORMS), "x", "y");
            Set<String> missed = outputs(tests, valuesOfX, valuesOfY);
            missed.removeAll(Orders.of(predict(tests, x, y)));
            assertEquals(Set.of(), missed, tests);
        }
    }

    private static List<String> both(List<String> first, List<String> second) {
        List<String> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    private static Prediction predict(String tests, String x, String y) {
        return Orders.predict("const x = " + x + ", y = " + y + "; console.log([" + tests + "].join());");
    }

    private static Set<String> outputs(String tests, String valuesOfX, String valuesOfY) {
        String program = "for (const x of " + valuesOfX + ") for (const y of " + valuesOfY + ") console.log([" + tests
                + "].join());";
        Set<String> lines = new TreeSet<>();
        Orders.predict(program).orders().get(0).output().forEach(entry -> lines.add(entry.text()));
        return lines;
    }

    private String tests(List<String> tests, List<String> forms, String... names) {
        StringJoiner all = new StringJoiner(", ");
        for (int i = 0; i < 3; i++) {
            all.add(fill(pick(tests), forms, List.of(names), 2));
        }
        return all.toString();
    }

    /** Puts an expression in the place of each # of the template. */
    private String fill(String template, List<String> forms, List<String> names, int depth) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (c != '#') {
                text.append(c);
            } else if (depth > 0 && random.nextBoolean()) {
                text.append(fill(pick(forms), forms, names, depth - 1));
            } else {
                text.append(random.nextInt(3) > 0 ? pick(names) : "(" + (random.nextInt(6) - 2) + ")");
            }
        }
        return text.toString();
    }

    private String pick(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
