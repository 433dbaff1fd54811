package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.explain.checking.Checks.checkDocument;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.report.CheckedBlock;

class DocumentTest {
    private static final String QUESTION = """
            ## What does it print?

            ```js
            setTimeout(() => console.log('late'));
            console.log('early');
            ```

            """;

    private static List<String> verdicts(String markdown) {
        return checkDocument(markdown).stream()
                .map(block -> block.judgement() == null
                        ? "SKIPPED"
                        : block.judgement().verdict().name())
                .toList();
    }

    /** In each layout, %1$s is the first line of the answer and %2$s the second. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "```\n%s\n%s\n```",
                "输出结果如下：\n\n```js\n'%s'\n'%s'\n```",
                "The timer has to wait.\n\n```\nqueue: [timer]\n```\n\n**Output:**\n\n```text\n%s\n%s\n```",
                "### Answer\n\n`%s`, `%s`",
                "<details><summary>Answer</summary>\n```\n%s\n%s\n```\n</details>",
                "<details> <summary><b>✅ Output</b></summary>\n%s\n%s\n</details>",
                "<details>\n\t<summary>View Answer</summary>\n<ul>\n\t<li><b>Output</b> : %s, %s</li>\n"
                        + "\t<li><b>Reason</b> : timers</li>\n</ul>\n</details>",
                "<ans>%s %s</ans>",
                "> 答案：%s、%s。",
                "The output will be `%s` and `%s` because timers wait for the script.",
                "`%s -> %s`",
                "%s<br>\n%s",
                "Answer:\n\n1. %s\n2. %s",
                "- A: `neither`\n- B: `%s` and `%s`\n\n<details><summary><b>Answer</b></summary>\n<p>\n"
                        + "\n#### Answer: B\n\n</p>\n</details>",
                "- 1: %s, %s\n- 2: 0\n\n##### Answer: 1",
                "A. 0\nB. %s %s\n\n正确答案：B",
                "A. 0　B. %s %s　C. 1\n\n【答案】B",
                "::: details 查看答案\n%s %s\n:::",
                "| Order | Output |\n|---|---|\n| 1 | %s |\n| 2 | %s |",
                "The console shows `%s`, `%s`.",
                "- A: 0\n- B: %s %s\n\n#### Ответ: B",
                "- A: 0\n- B: %s %s\n\n#### Svar: B",
                "- A: 0\n- B: %s %s\n\nThe answer is A.\n\n#### Answer: B\n\nOption A: that is never printed.",
                "- A: 0\n- B: %s %s\n\nOption B is correct. A timer waits.",
                "- A: 0\n- B: `%s`\n  `%s` ✅",
                "A. 🙂 0\n\nB. 🚀 %s %s\n\nThe correct answer is option B.",
                "- A: 0\n- B: 1\n\nAnswer: %s %s",
                "### 정답\n\n`%s`\n\n`%s`",
                "Salida: %s, %s",
                "- [ ] 0\n- [x] %s %s"
            })
    void findsTheAnswerHoweverTheFileWasSaved(String layout) {
        String document =
                QUESTION + layout.formatted("early", "late") + "\n\n" + QUESTION + layout.formatted("late", "early");
        List<String> expected = List.of("CORRECT", "WRONG");
        assertEquals(expected, verdicts(document));
        assertEquals(expected, verdicts("\uFEFF" + document.replace("\n", "\r\n")));
        assertEquals(expected, verdicts(document.replace(": ", "： ").replace(", ", "，")));
        assertEquals(expected, verdicts(document.replace(' ', '\u00a0')));
    }

    @Test
    void aBlockHasItsLineAndHeadingAndTheOptionThatHolds() {
        CheckedBlock block = checkDocument(QUESTION + "- A: late early\n- B: early late\n\nAnswer: A")
                .get(0);
        assertEquals(List.of(4, "What does it print?", "A"), List.of(block.line(), block.heading(), block.key()));
        assertEquals(List.of("B"), block.optionsThatHold());
    }

    @Test
    void frontMatterMayHoldTheKey() {
        assertEquals(
                List.of("CORRECT"),
                verdicts("---\nanswer: B\n---\n" + QUESTION + "- A: late early\n- B: early late\n"));
    }

    @Test
    void frontMatterMayHoldTheOptions() {
        String front = "---\nanswers:\n  - 'late early // correct'\n  - early late\n---\n";
        assertEquals(List.of("WRONG"), verdicts(front + QUESTION));
    }

    @Test
    void aListAtTheEndGivesKeysByNumber() {
        String options = "- A: late early\n- B: early late\n\n";
        String quiz = QUESTION.replace("## ", "## 1. ") + options + QUESTION.replace("## ", "## Q2: ") + options;
        assertEquals(List.of("CORRECT", "WRONG"), verdicts(quiz + "## Answer key\n\n1. B\n2. A\n"));
        assertEquals(
                List.of("WRONG", "CORRECT"),
                verdicts(quiz + "## Answers\n\n### Question 2\n\n```\nearly\nlate\n```\n\n### Question 1\n\nA\n"));
    }

    @Test
    void aSkippedBlockHasItsCauseAndSaysWhetherAKeyWasLeft() {
        Map<String, String> causes = Map.of(
                QUESTION,
                "NO_KEY false",
                QUESTION + "Options:\n\n- early late\n- late early\n",
                "NO_KEY true",
                QUESTION + "Answer: see the next page",
                "UNREAD_KEY true",
                "```js\nconsole.log([...{}]);\n```\n\nWhat must be added?\n\n- A: 1\n- B: 2\n\nAnswer: A",
                "OTHER_QUESTION true",
                "```js\nfunction half(n) {\n  // to do\n}\nconsole.log(half(4)); // 2\n```",
                "EXERCISE true");
        causes.forEach((document, expected) -> {
            CheckedBlock.Skip skip = checkDocument(document).get(0).skipped();
            assertEquals(expected, skip.cause() + " " + skip.hasKey(), document);
        });
    }

    @Test
    void spacesCountWhereOnlyTheyTellOptionsApart() {
        String question = "```js\nconsole.log('a'.padEnd(3));\n```\n\n- A: `'a'`\n- B: `'a  '`\n\nAnswer: ";
        assertEquals(List.of("WRONG"), verdicts(question + "A"));
        assertEquals(List.of("CORRECT"), verdicts(question + "B"));
    }

    @Test
    void eachCallMayHaveALabelledComment() {
        String block =
                "```js\nconsole.log(1 + 1);\n// Expected output: %s\nconsole.log(2 + 2);\n// Expected output: 4\n```";
        assertEquals(List.of("CORRECT"), verdicts(block.formatted(2)));
        assertEquals(List.of("WRONG"), verdicts(block.formatted(3)));
    }

    @Test
    void aKeyInAnotherSpellingIsNotCalledWrong() {
        String document = "```js\nconsole.log(%s);\n```\n\nOutput: %s";
        assertEquals(List.of("CORRECT"), verdicts(document.formatted("'a\\nb'", "`\"a\\nb\"`")));
        assertEquals(List.of("UNDECIDED"), verdicts(document.formatted("this", "Window {name: '', …}")));
        assertEquals(List.of("UNDECIDED"), verdicts(document.formatted("(class {}).prototype", "{constructor: f}")));
        assertEquals(List.of("UNDECIDED"), verdicts(QUESTION + "Output: `-early -late`"));
    }

    @Test
    void theStepsOfAnExplanationAreNoAnswers() {
        assertEquals(
                List.of("SKIPPED"),
                verdicts(QUESTION + "The script prints `early`.\n\nThe timer prints `late` when it is due."));
        assertEquals(List.of("CORRECT"), verdicts(QUESTION + "1. 同步代码输出：early\n2. 定时器输出：late\n\n最终结果：early late"));
    }

    @Test
    void anUnlabelledFenceThatDropsALineIsStillTheAnswer() {
        String question = QUESTION.replace("('early');", "('early'); console.log('next');");
        assertEquals(List.of("WRONG"), verdicts(question + "Think it over.\n\n```\nearly\nlate\n```"));
        assertEquals(List.of("SKIPPED"), verdicts(question + "In the queue:\n\n```\nlate\n```"));
    }

    @Test
    void anAnswerBelongsToItsOwnQuestion() {
        assertEquals(List.of("SKIPPED"), verdicts(QUESTION + "## Next\n\n```\nlate\nearly\n```"));
    }

    @Test
    void aFenceOfTypeScriptOrJsxIsReadAsThat() {
        String typed = "new Promise<Date>((done) => done(1)).then((n) => console.log(n));";
        String element = "const React = { createElement: () => 1 };\nconsole.log(<b />);";
        for (String block : List.of("ts\n" + typed, "typescript\n" + typed, "jsx\n" + element, "tsx\n" + element)) {
            assertEquals(List.of("CORRECT"), verdicts("```" + block + "\n```\n\nOutput: 1\n"), block);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "new Uint8Array([4, 5])     | [4, 5]       | [5, 4]",
                "Object.keys({ size: 1 })   | size         | 1",
                "new Boolean(0), typeof {}  | false object | true object",
                "[1, 2].map(n => n * 2)     | 2, 4         | 2, 5"
            })
    void aKeyThatOnlyLeavesOutAWrapperIsNotWrong(String value, String contents, String otherContents) {
        String labelled = "```js\nconsole.log(%s);\n```\n\nOutput: %s\n";
        assertEquals(List.of("UNDECIDED"), verdicts(labelled.formatted(value, contents)));
        assertEquals(List.of("WRONG"), verdicts(labelled.formatted(value, otherContents)));
        assertEquals(List.of("UNDECIDED"), verdicts("```js\nconsole.log(%s); //%s\n```\n".formatted(value, contents)));
    }

    @Test
    void aKeyMayBothShowAHiddenPropertyAndLeaveOutBrackets() {
        String document = """
                ```js
                const box = Object.defineProperty({ size: 1 }, 'id', { value: 7 });
                console.log(box); // { size: 1, id: 7 }
                console.log(Object.keys(box)); // size
                ```
                """;
        assertEquals(List.of("UNDECIDED"), verdicts(document));
    }

    @Test
    void aWrapperCountsWhereItTellsTwoOptionsApart() {
        assertEquals(
                List.of("WRONG"), verdicts("```js\nconsole.log([3 + 4]);\n```\n\n- A: `7`\n- B: `[7]`\n\nAnswer: A\n"));
    }

    @Test
    void computedNumbersInCommentsAreNoRanks() {
        String document = """
                ```js
                const width = %1$d, height = %2$d;
                console.log('width', width); // %1$d as declared
                console.log('height', height); // %2$d as declared
                ```
                """;
        assertEquals(List.of("SKIPPED"), verdicts(document.formatted(2, 1)));
        assertEquals(List.of("SKIPPED"), verdicts(document.formatted(40, 30)));
    }

    @Test
    void blocksThatCannotBeCheckedAreSkipped() {
        String document =
                "```js\nconst a = 1;\n```\n\n```js\nconst a: number = 1;\nconsole.log(a);\n```\n\nOutput: 1\n";
        assertEquals(List.of("SKIPPED", "SKIPPED"), verdicts(document));
    }

    @Test
    void twoFencesMayGiveTheTwoOrdersOfARace() {
        String race = """
                ```js
                setTimeout(() => console.log('t'));
                setImmediate(() => console.log('i'));
                ```

                ```
                t
                i
                ```
                """;
        assertTrue(checkDocument(race).get(0).judgement().race());
        assertEquals(List.of("CORRECT"), verdicts(race + "\nor\n\n```\ni\nt\n```\n"));
    }
}
