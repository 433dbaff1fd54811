package predictorder.analyzer.explain.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.analyzer.explain.matching.AnswerMatch.Fit;
import predictorder.grammar.answer.Answer;

/** The matcher alone, on lines that no short program prints. In the tables, ¦ parts lines and ¶ is a line break. */
class ComparisonTest {
    private static Comparison compare(List<String> printed, String answer) {
        Vocabulary vocabulary = new Vocabulary();
        printed.forEach(vocabulary::addPrinted);
        List<ExpectedLine> lines = printed.stream()
                .map(line -> ExpectedLine.of(line, line.replace('¿', ExpectedLine.UNKNOWN), false, vocabulary))
                .toList();
        List<AnswerText> readings = Answer.read(answer).readings().stream()
                .map(reading -> new AnswerText(reading, vocabulary))
                .toList();
        return Comparison.of(readings, lines);
    }

    private static Fit fit(String printed, String answer) {
        return compare(List.of(printed.replace('¶', '\n').split("¦", -1)), answer.replace('¶', '\n'))
                .fit();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ⟸ ", quoteCharacter = '§', textBlock = """
            timer1¦timer2 ⟸ timer 1, timer 2
            1 undefined number ⟸ 1, undefined and number
            a¦---¦...¦b ⟸ a¶---¶...¶b
            a¦¦b ⟸ a b
            1¦-2 ⟸ 1, -2
            1¦2¦3 ⟸ 1-2-3
            1¦2¦3 ⟸ [1, 2, 3]
            1. go¦2. stop ⟸ 1. go¶2. stop
            2¦1 ⟸ 1. 2¶2. 1
            Done! ⟸ done
            🍎¦🍌 ⟸ first 🍎, then 🍌
            [ 1, 'two' ] ⟸ (2) [1, "two"]
            [ 'a', 'b' ] ⟸ ["a", "b"]
            Dog { name: 'Rex' } ⟸ {"name": "Rex"}
            { '1': 2 } ⟸ {1: 2}
            {¶  a: 1,¶  b: [ 2 ]¶} ⟸ { a: 1, b: [2] }
            { a: 1, b: 2 } ⟸ {¶ a: 1,¶ b: 2,¶}
            { a: 1, b: 2 }¦end ⟸ {a: 1, ...} end
            [ <2 empty items>, 1 ] ⟸ [empty × 2, 1]
            Set(2) { 1, 2 } ⟸ Set {1, 2}
            [Function: go] ⟸ ƒ go() {}
            Promise { undefined } ⟸ Promise {<fulfilled>: undefined}
            Promise { <rejected> 3 } ⟸ Promise {<rejected>: 3}
            Promise { <pending> } ⟸ Promise { <state>: "pending" }
            Promise { <pending> } ⟸ Promise<pending>
            took ¿ ms¦end ⟸ took 12.5 ms, end
            ¿¦end ⟸ some file text -> end
            a: ¿ b: ¿ ⟸ a: 0.1 b: 0.2
            result: 5 ⟸ result: 5
            """)
    void forgivesSpelling(String printed, String answer) {
        assertEquals(Fit.WHOLE, fit(printed, answer));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ⟸ ", quoteCharacter = '§', textBlock = """
            a¦A ⟸ A a
            done¦done! ⟸ done!, done
            a¦b¦a b ⟸ a b¶a¶b
            1¦12 ⟸ 11 2
            12 ⟸ 1 2
            ab ⟸ a b
            1 ⟸ -1
            -1 ⟸ 1
            1¦2 ⟸ 1 -2
            1¦5 ⟸ 1.5
            5 ⟸ .5
            2¦3 ⟸ 1、2、3
            1¦2¦5 ⟸ 1. 2¶2. 5
            a ⟸ a - b - c
            a¦then¦b ⟸ a, then, then, b
            1 ⟸ [1]
            [ 1, 2 ] ⟸ ['1', '2']
            [ '1' ] ⟸ [1]
            [ 'a b' ] ⟸ ['a', 'b']
            [ '' ] ⟸ []
            Dog { a: 1 } ⟸ Cat { a: 1 }
            Promise { 1 } ⟸ Promise {<pending>}
            Promise { 1 } ⟸ Promise {<rejected>: 1}
            Promise { 1 } ⟸ {1}
            Error: one ⟸ Error: two
            a¦b ⟸ ["a b"]
            a b ⟸ ["a", "b"]
            a¦b¦b¦b ⟸ a (3 times) b
            ¿¦end ⟸ end, 0.5
            ¿¦end ⟸ end
            took ¿ ⟸ took 5 7
            """)
    void refusesAnotherOrderOrValue(String printed, String answer) {
        assertEquals(Fit.NONE, fit(printed, answer));
    }

    @Test
    void doubtsLinesThatArePartedInDifferentWays() {
        assertEquals(Fit.INCONSISTENT, fit("1¦2¦3", "12, 3"));
        assertEquals(Fit.INCONSISTENT, fit("a¦b¦a b", "a b, a, b"));
    }

    @Test
    void findsTheFirstMistakeBetweenEntries() {
        Comparison comparison = compare(List.of("go", "load", "load more"), "go\nload more\nload");
        assertEquals(1, comparison.due());
        assertEquals(List.of("load more", "load"), comparison.rest());
    }

    @Test
    void staysFastOnLongAndRepetitiveAnswers() {
        assertTimeout(Duration.ofSeconds(30), () -> {
            assertEquals(
                    Fit.WHOLE,
                    compare(Collections.nCopies(10_000, "1"), "1 ".repeat(10_000))
                            .fit());
            assertEquals(
                    Fit.NONE,
                    compare(Collections.nCopies(10_000, "1"), "1".repeat(10_001))
                            .fit());
            assertEquals(
                    Fit.NONE,
                    compare(List.of("¿ ".repeat(30) + "end"), "w ".repeat(200)).fit());
            for (String noise : List.of("( ", "then ", "- ", "output ", "'", "a // ", "\n", "… ", "or ", "[", "1 2 ")) {
                assertEquals(
                        Fit.NONE,
                        compare(List.of("a", "b"), "a " + noise.repeat(5_000) + " c")
                                .fit());
            }
        });
    }
}
