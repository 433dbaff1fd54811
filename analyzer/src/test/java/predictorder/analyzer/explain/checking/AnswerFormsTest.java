package predictorder.analyzer.explain.checking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.analyzer.explain.checking.Checks.check;
import static predictorder.analyzer.explain.checking.Checks.printing;
import static predictorder.analyzer.report.Judgement.Verdict.CORRECT;
import static predictorder.analyzer.report.Judgement.Verdict.POSSIBLE;
import static predictorder.analyzer.report.Judgement.Verdict.UNDECIDED;
import static predictorder.analyzer.report.Judgement.Verdict.WRONG;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import predictorder.analyzer.report.Judgement.Verdict;

/** Each way of writing an answer, once right and once wrong. In the tables, ¦ parts lines and ¶ is a line break. */
class AnswerFormsTest {
    private static final String RACE = "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));";
    private static final String TICKS_BETWEEN_TIMERS = """
            setTimeout(() => { console.log('a'); Promise.resolve().then(() => console.log('p')); }, 5);
            setTimeout(() => console.log('b'), 5);
            """;

    private static Verdict verdict(String program, String answer) {
        return check("node24", program, answer).verdict();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiterString = " | ", textBlock = """
            1¦3¦2 | macrotask: 2¶sync: 1 3
            x¦y | y (200ms), x (0ms)
            x¦y | y: 2, x: 1
            x¦y | x 0, y 50
            5¦7 | 2. 7¶1. 5
            x¦y | 0. x¶1. y
            x¦y | 7、x y
            1¦2 | 3. Then 1 2
            1¦4¦3¦2 | 1 4 3 2 1 4 3 2
            1¦4¦3¦2 | 1 4 3 21 4 3 2
            up¦over¦down | up, over, down¶¶up, over, down
            1¦4¦3¦2 | 1 2 3 4 -> 1 4 3 2
            x¦z¦y | x, y, z → x, z, y
            1¦4¦3¦2 | 20231234 1 4 3 2
            x¦y | 07 x y
            """)
    void labelsThatMayChangeTheMeaningLeaveItOpen(String output, String answer) {
        assertEquals(Verdict.UNDECIDED, verdict(Checks.printing(output.split("¦")), answer.replace('¶', '\n')));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiterString = " | ", textBlock = """
            1¦4¦3¦2 | 1 3 4 2 1 3 4 2
            x¦y | x y x y
            1¦4¦3¦2 | 1 4 3 2 -> 1 2 3 4
            1¦4¦3¦2 | 5 -> 1 4 3 2
            1¦4¦3¦2 | 20231234 1 3 4 2
            1¦4¦3¦2 | 1000 1 4 3 2
            """)
    void oddFormsExcuseNoMistake(String output, String answer) {
        assertEquals(Verdict.WRONG, verdict(Checks.printing(output.split("¦")), answer));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = " | ", quoteCharacter = '§', textBlock = """
            fence after a label | up¦down | Output:¶```¶up¶down¶``` | Output:¶```¶down¶up¶```
            Chinese label | up¦down | 输出结果如下：¶up¶down | 输出结果如下：¶down¶up
            spaces | 7¦2¦9 | 7 2 9 | 7 9 2
            spaces inside lines | go on¦go¦on | go on go on | go go on on
            commas | 7¦2¦9 | 7,2, 9 | 7,2
            commas and "and" | x¦y¦z | x, y and z | x, z and y
            enumeration comma | 春¦夏¦秋 | 春、夏、秋 | 夏、春、秋
            full-width commas | 7¦2¦9 | 7，2，9。 | 7，2，8。
            full-width colon | n: 1¦n: 2 | n：1，n：2 | n：2，n：1
            arrows | x¦y¦z | x->y=>z | x → z → y
            digits run together | 7¦21¦9 | 7219 | 7129
            quoted arguments | km 4¦end | 'km' 4¶'end' | 'km' 5¶'end'
            backticks | x¦y | `x`, `y` | `y x`
            bold bullets | x¦x y | - **x**¶- **x y** | - **x y**¶- **x**
            numbered list | 3¦1¦2 | 1. 3¶2. 1¶3. 2 | 1. 1¶2. 2¶3. 3
            list with reasons | x¦y | 1. `x` - plain call¶2. `y` (a timer) | 1. `y` - plain call¶2. `x` (a timer)
            comment lines | x¦y | // x¶// y | // y¶// x
            labelled comment | x¦y | // 输出：x y | // Output: y x
            block comment | x¦y | /** 输出结果：x y */ | /* y x */
            option letter | x¦y | - B: `x` `y` | - B: `y` `x`
            question number | 1¦3¦2 | 3. 1 3 2 | 3. 1 2 3
            name of a question | 1¦3¦2 | Q2: 1,3,2 | 第3题：1 2 3
            small letter of a question | b¦x | b) b x | b) x b
            table | x¦y | |step|output|¶|-|-|¶|x|¶|y| | |step|output|¶|-|-|¶|y|¶|x|
            option number | 3¦2 | - 4: 3, 2 | - 4: 2, 3
            reasons after a colon | x¦y | 1. x：同步代码¶2. y：宏任务 | 1. y：同步代码¶2. x：宏任务
            explanation at the end | x¦y | x¶y¶¶Explanation: timers wait.¶So y is last. | y¶x¶¶Explanation: timers wait.
            pasted from a terminal | x¦y | $ node quiz.js¶x¶y | $ node quiz.js¶y¶x
            pasted from DevTools | x¦y | VM12:1 x¶VM12:3 y | VM12:1 y¶VM12:3 x
            full stops | 3¦1¦2 | 3.1.2 | 3.2.1
            block quote | x¦y | > 答案：x y | > 答案：y x
            tag | x¦y | <ans>x y</ans> | <ans>y x</ans>
            prose | x¦y¦z | It prints x first, then y, and finally z. | first x, then z, then y
            Chinese prose | x¦y¦z | 先输出x，再输出y，最后输出z | 依次输出 y、x、z
            count after | go¦3¦3¦3 | go, 3, three times | go, 3, four times
            count as a factor | 3¦3¦go | 3 x2, go | 3 ×3, go
            count after a star | 5¦5¦5¦go | 5*3, go | 5*4, go
            count of a word | go¦go¦end | go * 2, end | go * 3, end
            factor before a word | go¦go¦end | 2 x go, end | 3*go, end
            echo of a console | x¦y | x¶<· undefined¶y | y¶<· undefined¶x
            count before | go¦3¦3¦3 | go 三个 3 | go 两个 3
            count of printings | go¦3¦3¦3 | go，输出3次3 | go，输出2次3
            several loops | 3¦3¦0¦1 | 3,3 0,1 | 0,1 3,3
            changed case | Go¦stop | go, STOP | STOP, go
            stray spaces | t1¦t2 | t 1,  t 2 | t 2,  t 1
            option letter and full stop | 4¦0 | C. 4 0 | C. 0 4
            a printed letter is no option | D¦C¦A | D. C. A | A. D. C. A
            a dash is no sign | x¦-1 | x - -1 | x - 1
            an opinion | x¦y | I think we get x, and at the end y | You will see y, then x
            more Chinese prose | x¦y¦z | 首先打印x，紧接着是y，最后才是z | 首先打印y，之后是x，接下来是z
            stages | 2¦1¦3 | Sync: 2, 1¶Microtasks: 3 | Sync: 2, 3¶Microtasks: 1
            Chinese stages | 2¦1¦3 | 第一轮：2 1¶宏任务：3 | 同步：1 2¶微任务：3
            numbered steps | 2¦1 | Step 1: 2¶Step 2: 1 | Step 1: 1¶Step 2: 2
            a printed stage | 微任务¦宏任务 | 1. 微任务：同步代码¶2. 宏任务：定时器回调 | 宏任务：微任务
            parentheses | 2¦1 | (2, 1) | (1, 2)
            places from DevTools | x¦y | x quiz.js:1¶y quiz.js:2 | quiz.js:2 y¶quiz.js:1 x
            pasted from an editor | x¦y | [LOG]: "x"¶y¶Process finished with exit code 0 | [LOG]: "y"¶[LOG]: "x"
            JSON | a b¦c | ["a b", "c"] | ["a", "b c"]
            a filler that is printed | then¦first | then first | first then
            """)
    void readsTheForm(String form, String lines, String right, String wrong) {
        String program = printing(lines.split("¦", -1));
        assertEquals(CORRECT, verdict(program, right.replace('¶', '\n')), form);
        assertEquals(WRONG, verdict(program, wrong.replace('¶', '\n')), form);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '§', textBlock = """
            start¦timeout | start, timeuot
            x¦y | y comes after x
            x¦y | I do not know
            x¦y | x < y
            x¦y | x (y)
            x¦y | x y (and then x again)
            x¦y | x last, y first
            x¦y | Output:
            x¦y | x, y (never)
            x¦y¦z | x … z
            x¦y | x y …
            x¦y | x because it is a plain call, then y
            x¦y | ✅ x ✅ y
            x¦y | x, y or z
            1¦2¦3 | 12, 3
            6¦6¦6 | 3*6
            6¦6¦6 | 3 x 6
            x¦y | x, y, undefined
            1: go¦2: stop | 1 2
            """)
    void leavesWhatIsUnclearUndecided(String lines, String answer) {
        assertEquals(UNDECIDED, verdict(printing(lines.split("¦", -1)), answer));
    }

    @Test
    void aPromiseMayBeSpelledByItsSlots() {
        String answer = "Promise {[[PromiseStatus]]: \"resolved\", [[PromiseValue]]: 1}";
        assertEquals(CORRECT, verdict("console.log(Promise.resolve(1))", answer));
        assertEquals(WRONG, verdict("console.log(Promise.resolve(2))", answer));
    }

    @Test
    void aRejectionMayStandInBrackets() {
        String program = "Promise.reject(new Error('boom'))";
        assertEquals(CORRECT, verdict(program, "[UnhandledPromiseRejection: Error: boom]"));
        assertEquals(WRONG, verdict(program, "[UnhandledPromiseRejection: Error: bang]"));
    }

    @Test
    void numberedCasesAreSeveralAnswers() {
        assertEquals(CORRECT, verdict(RACE, "第一种：t i\n第二种情况：i t"));
        assertEquals(CORRECT, verdict(RACE, "Output 1: t i\nOutput 2: i t"));
        assertEquals(WRONG, verdict(RACE, "Possibility 1: t i\nPossibility 2: i i"));
    }

    @Test
    void aValueThatDevToolsShortensMayBeSpelledOut() {
        String program = "for (const n of [1, 2]) console.log([{ n }]);";
        assertEquals(CORRECT, check("chrome", program, "[{n: 1}]\n[{n: 2}]").verdict());
        assertEquals(CORRECT, check("chrome", program, "[{…}]\n[{…}]").verdict());
        assertEquals(WRONG, check("chrome", program, "[{n: 2}]\n[{n: 1}]").verdict());
        assertEquals(
                UNDECIDED,
                check("chrome", "window.a = 1;" + program, "[{n: 1}]\n[{n: 2}]").verdict());
        assertEquals(UNDECIDED, verdict("console.log([[[[1]]]])", "[[[[1]]]]"));
    }

    @Test
    void aWordThatTheProgramCouldPrintIsNoFiller() {
        String program =
                "console.log('a'); new Promise(() => {}).finally(() => console.log('finally')); console.log('b');";
        assertEquals(WRONG, verdict(program, "a, finally, b"));
        assertEquals(CORRECT, verdict(program, "a, then b"));
    }

    @Test
    void anEllipsisStandsForEndlessOutput() {
        String program = "setInterval(() => console.log('tock'), 50); console.log('wound');";
        assertEquals(CORRECT, verdict(program, "wound tock tock ..."));
        assertEquals(CORRECT, verdict(program, "wound " + "tock ".repeat(70) + "……"));
        assertEquals(CORRECT, verdict(program, "[\"wound\", \"tock\", \"tock\"]"));
        assertEquals(WRONG, verdict(program, "tock wound tock ..."));
        assertEquals(WRONG, verdict(program, "wound tock"));
        assertEquals(UNDECIDED, verdict(program, "wound ..."));
    }

    @Test
    void valuesMayBeSpelledAsDevToolsOrSourceDo() {
        String program = "console.log(Promise.resolve(8)); console.log([1, 'two'], { a: { b: 1 } });";
        assertEquals(CORRECT, verdict(program, "Promise{<resolved>: 8}\n[1, \"two\"] {a: {…}}"));
        assertTrue(check("node24", program, "Promise {<fulfilled>: 8} [1,'two'] {a:{b:1}}")
                .respelled());
        assertEquals(WRONG, verdict(program, "Promise {<pending>}\n[1, 'two'] {a: {b: 1}}"));
    }

    @Test
    void anUncaughtErrorMayBeNamedOrLeftOut() {
        String program = "console.log('a'); Promise.reject(new Error('no')); setTimeout(() => console.log('b'), 9);";
        assertEquals(
                CORRECT,
                check("chrome", program, "a\nUncaught (in promise) Error: no\nb")
                        .verdict());
        assertEquals(CORRECT, check("chrome", program, "a b").verdict());
        assertEquals(
                WRONG,
                check("chrome", program, "a\nUncaught (in promise) Error: yes\nb")
                        .verdict());
        for (String answer : List.of("a", "a, then it throws", "a，然后报错", "a\nError: no\n    at go (/x/y.js:1:2)")) {
            assertEquals(CORRECT, verdict(program, answer), answer);
        }
        assertEquals(CORRECT, verdict(program, "a, then an uncaught Error: no"));
        assertEquals(WRONG, verdict(program, "a, TypeError"));
        assertEquals(WRONG, verdict("console.log('a')", "a, throws"));
    }

    @Test
    void aLoggedErrorNeedsNoStackAndAnEnginesMessageMayDiffer() {
        assertEquals(CORRECT, verdict("console.log(new Error('no')); console.log(1)", "Error: no, 1"));
        assertEquals(CORRECT, verdict("null.x", "TypeError: null has no properties"));
        assertEquals(CORRECT, verdict("null.x", "It throws a TypeError"));
    }

    @Test
    void anEnginesMessageTakesInNoFurtherEntry() {
        String program = "console.log(1); setTimeout(() => console.log('job end')); const f = 3; f();";
        for (String error : List.of(
                "TypeError 2",
                "TypeError, job end",
                "TypeError, null",
                "TypeError: f is not a function, 2",
                "TypeError: f is not a function 2")) {
            assertEquals(WRONG, verdict(program, "1, " + error), error);
        }
        assertEquals(CORRECT, verdict(program, "1, TypeError: can't call f, it is a number"));
        assertEquals(CORRECT, verdict(program, "输出 1 后报错"));
    }

    @Test
    void aStatedLengthMustAgree() {
        String program = "console.log([1, 'a, b']); console.log(new Set([1]), { a: [[1], 2] });";
        assertEquals(CORRECT, verdict(program, "(2) [1, 'a, b']\nSet(1) {1} {a: Array(2)}"));
        assertEquals(WRONG, verdict(program, "(3) [1, 'a, b']\nSet(1) {1} {a: Array(2)}"));
        assertEquals(WRONG, verdict(program, "(2) [1, 'a, b']\nSet(2) {1} {a: Array(2)}"));
        assertEquals(WRONG, verdict(program, "(2) [1, 'a, b']\nSet(1) {1} {a: Array(3)}"));
        assertEquals(CORRECT, verdict("console.log([1, 2]); console.log([3])", "(1) [1, 2]\n(2) [3]"));
    }

    @Test
    void aPropertyThatOnlyDevToolsShowsIsNoMistake() {
        String program = "const o = Object.defineProperty({ a: 1 }, 'b', { value: 2 });"
                + "console.log(o); console.log(Object.keys(o));";
        assertEquals(UNDECIDED, verdict(program, "{ a: 1, b: 2 }, ['a']"));
        assertEquals(WRONG, verdict(program, "{ a: 1, b: 2 }, ['a', 'b']"));
        assertEquals(WRONG, verdict(program, "{ a: 1, c: 2 }, ['a']"));
    }

    @Test
    void slashesThatPartEntriesOpenNoRemark() {
        assertEquals(CORRECT, verdict(printing("p", "q"), "p // q"));
        assertFalse(verdict(printing("p", "q"), "p // q // r").accepts());
    }

    @Test
    void aCommentWithAnotherValueIsNoRemark() {
        String program =
                "setTimeout(() => console.log('b')); // %s\nconsole.log('a'); // %s\nconsole.log('c'); // %s\n";
        assertEquals(CORRECT, verdict(program.formatted("a", "c", "b"), null));
        assertEquals(WRONG, verdict(program.formatted("a", "b", "c"), null));
        assertEquals(WRONG, verdict(program.formatted("'b'", "'a'", "'z'"), null));
    }

    @Test
    void aFillerWordThatStandsAloneMayBeALineTooMany() {
        for (String answer : List.of("p\nthen\nq", "p, q, finally", "p, next, q", "p -> next -> q", "p\nq\nnothing")) {
            assertEquals(UNDECIDED, verdict(printing("p", "q"), answer), answer);
        }
        for (String answer : List.of("Output\np\nq", "p, and finally, q", "p first, q last", "p\nthen q")) {
            assertEquals(CORRECT, verdict(printing("p", "q"), answer), answer);
        }
    }

    @Test
    void lettersRunTogetherInAnotherOrderAreWrong() {
        assertEquals(WRONG, verdict(printing("A", "B", "C"), "ACB"));
    }

    @Test
    void anUnknownPartIsNoOtherPrintedLine() {
        String program = "console.log('end'); console.log('got', Math.random());";
        assertEquals(CORRECT, verdict(program, "end, got 0.5"));
        assertFalse(verdict(program, "end, got end").accepts());
    }

    @Test
    void theEchoOfTheConsoleIsIgnored() {
        assertEquals(CORRECT, verdict(printing("x", "y"), "x\nPromise {<fulfilled>: undefined}\ny"));
        assertEquals(WRONG, verdict(printing("x", "y"), "x\nundefined\ny"));
    }

    @Test
    void bothOrdersOfARaceAreCorrectAndOneIsPossible() {
        assertEquals(POSSIBLE, verdict(RACE, "i t"));
        assertEquals(CORRECT, verdict(RACE, "t i OR i t"));
        assertEquals(CORRECT, verdict(RACE, "情况一：\nt\ni\n情况二：\ni\nt"));
        assertEquals(WRONG, verdict(printing("x", "y"), "x y or y x"));
    }

    @Test
    void anAnswerForEachRuntimeIsJudgedOnThatRuntime() {
        assertTrue(verdict(TICKS_BETWEEN_TIMERS, "Before Node 11: a b p\nNode 11+: a p b")
                .accepts());
        assertTrue(verdict(TICKS_BETWEEN_TIMERS, "node11之前：a b p\n浏览器：a p b").accepts());
        assertEquals(WRONG, verdict(TICKS_BETWEEN_TIMERS, "Node 10: a b p\nNode 12: a b p"));
    }

    @Test
    void anAnswerMaySayThatNothingPrintsOrThatTheCodeDoesNotParse() {
        assertEquals(CORRECT, verdict("new Promise(() => {}).then(() => console.log(1))", "没有任何输出"));
        assertEquals(CORRECT, verdict("let a = 1", "[]"));
        assertEquals(UNDECIDED, verdict("let a = 1", " "));
        assertEquals(WRONG, verdict("console.log(1)", "nothing"));
        assertEquals(CORRECT, verdict("let a; let a;", "SyntaxError"));
        assertEquals(CORRECT, verdict("let a; let a;", "It does not parse"));
        assertEquals(UNDECIDED, verdict("let a; let a;", "1"));
    }

    @Test
    void commentsThatEndTheProgramAreItsAnswer() {
        assertEquals(CORRECT, verdict(printing("x", "y") + "// x\n// y", null));
        assertEquals(CORRECT, verdict(printing("x", "y") + "/**\n * 输出结果：x y\n */", null));
        assertEquals(
                CORRECT,
                verdict(printing("x", "y") + "// Output: x y\n// Because the timer has to wait for the script", null));
        assertEquals(WRONG, verdict(printing("x", "y") + "// Output:\n// y\n// x", null));
        assertEquals(UNDECIDED, verdict(printing("x", "y"), null));
    }

    @Test
    void aCommentBesideACallGivesItsValueItsRankOrARemark() {
        String program = "setTimeout(() => console.log('a' + 1)); // %s\nconsole.log('b' + 2); // %s\n";
        assertEquals(CORRECT, verdict(program.formatted("\"a1\"", "b2"), null));
        assertEquals(WRONG, verdict(program.formatted("\"a1\"", "b3"), null));
        assertEquals(CORRECT, verdict(program.formatted("2", "1. 打印 b2"), null));
        assertEquals(WRONG, verdict(program.formatted("1", "2"), null));
        assertEquals(UNDECIDED, verdict(program.formatted("runs last", "runs first"), null));
        assertEquals(UNDECIDED, verdict("setTimeout(() => console.log(1)); // 1\nconsole.log(2); // 2", null));
    }
}
