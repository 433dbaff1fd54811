package predictorder.grammar.javascript;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import predictorder.grammar.syntax.Comment;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.SyntaxProblem.Reason;
import predictorder.grammar.syntax.Tree;

class JavaScriptParserTest {
    private static Program parse(String text, Goal goal) {
        return JavaScriptParser.parse(new SourceFile("test.js", text), goal);
    }

    private static List<String> textsOf(Class<? extends Syntax> kind, String text) {
        return Tree.descendants(parse(text, Goal.COMMONJS)).stream()
                .filter(kind::isInstance)
                .map(node -> text.substring(node.start(), node.end()))
                .toList();
    }

    private static void assertReason(Reason expected, String text) {
        assertEquals(
                expected,
                assertThrows(SyntaxProblem.class, () -> parse(text, Goal.COMMONJS))
                        .reason(),
                text);
    }

    @Test
    void anArrowEndsWithItsExpressionAndNotAtTheNextToken() {
        assertEquals(
                List.of("x => y => (x + y)", "y => (x + y)"),
                textsOf(Expression.FunctionLiteral.class, "const add = x => y => (x + y)\n\n// note\nadd(1)"));
    }

    @Test
    void rangesIncludeQuotesAndBackticksAtTheirEdges() {
        assertEquals(List.of("tag`a${b}`"), textsOf(Expression.TaggedTemplate.class, "tag`a${b}`;"));
        assertEquals(List.of("'key'() {}"), textsOf(Expression.FunctionLiteral.class, "({ 'key'() {} })"));
        assertEquals(List.of("'s'.length"), textsOf(Statement.ExpressionStatement.class, "'s'.length;"));
    }

    @Test
    void functionDeclarationsStayWhereTheyAreWritten() {
        assertEquals(
                List.of("a()", "function a() {}", "b()", "async function b() {}"),
                textsOf(Statement.class, "a(); function a() {} b(); async function b() {}"));
    }

    @Test
    void parametersKeepTheirDefaultsAndPatterns() {
        assertEquals(List.of("{b} = {}", "c = 2"), textsOf(Pattern.Defaulted.class, "(a, {b} = {}, c = 2, ...d) => 0"));
    }

    @Test
    void parenthesesEndAnOptionalChain() {
        assertEquals(List.of("a?.b.c"), textsOf(Expression.OptionalChain.class, "(a?.b.c).d"));
    }

    @Test
    void aPartOfAFileKeepsItsPlaces() {
        SourceFile page = new SourceFile("page.html", "<p>\n<script>go()</script>");
        Statement call =
                JavaScriptParser.parse(page, 12, 16, Goal.SCRIPT).body().get(0);
        assertEquals(List.of(2, 9), List.of(page.lineOf(call.start()), page.columnOf(call.start())));
    }

    @Test
    void aShebangMayFollowAByteOrderMark() {
        assertEquals(
                1,
                parse("\uFEFF#!/usr/bin/env node\ngo()", Goal.COMMONJS).body().size());
    }

    @Test
    void aModuleListsWhatItImportsAndExports() {
        Program program = parse("import a, * as all from 'x'; export * from 'y'; export default await a;", Goal.MODULE);
        ModuleEntries entries = program.module();
        assertTrue(program.hasTopLevelAwait());
        assertEquals(
                List.of(new ModuleEntries.Import(0, "default", "a"), new ModuleEntries.Import(0, null, "all")),
                entries.imports());
        assertEquals(
                List.of(
                        new ModuleEntries.LocalExport("default", ModuleEntries.DEFAULT_BINDING),
                        new ModuleEntries.StarExport(1)),
                entries.exports());
    }

    @Test
    void commonJsMayReturnButNotRedeclareItsParameters() {
        assertInstanceOf(
                Statement.Return.class, parse("return", Goal.COMMONJS).body().get(0));
        assertReason(Reason.OTHER, "const module = 1");
    }

    @Test
    void commonCausesAreRecognised() {
        assertReason(Reason.TYPESCRIPT, "function f(a: number) {}");
        assertReason(Reason.TYPESCRIPT, "const f = (a): Promise<void> => a");
        assertReason(Reason.TYPESCRIPT, "interface Job { name: string }");
        assertReason(Reason.TYPESCRIPT, "const a = b as string");
        assertReason(Reason.TYPESCRIPT, "const a: string = b");
        assertReason(Reason.JSX, "const App = () => <button onClick={go}>Go</button>");
        assertReason(Reason.CURLY_QUOTES, "console.log(‘a’)");
        assertReason(Reason.MARKDOWN_FENCE, "```js\nconsole.log(1)\n");
        assertReason(Reason.MARKDOWN_FENCE, "```js\nconsole.log(1)\n```\n");
        assertReason(Reason.FULL_WIDTH, "console.log('a'）;");
        assertReason(Reason.TYPESCRIPT, "new Promise<void>(resolve => resolve())");
        assertReason(Reason.AWAIT_OUTSIDE_ASYNC, "function f() { await g(); }");
        assertReason(Reason.AWAIT_OUTSIDE_ASYNC, "for await (const a of b) {}");
        assertReason(Reason.MODULE_SYNTAX, "import fs from 'fs'");
        assertReason(Reason.MODULE_SYNTAX, "export const a = 1");
        assertReason(Reason.MODULE_SYNTAX, "console.log(import.meta.url)");
        assertReason(Reason.BINARY_DATA, "\uFFFDPNG\r\n\u001a\n\0\0\0\rIHDR");
        assertReason(Reason.TOO_DEEPLY_NESTED, "(".repeat(200_000) + ")".repeat(200_000));
        assertReason(Reason.OTHER, "console.log(1;");
        assertReason(Reason.OTHER, "let { ...{ a } } = b");
        assertReason(Reason.OTHER, "const a = { b: 1 c: 2 }");
    }

    @Test
    void whatComesAlongWithPastedCodeIsRecognised() {
        for (String gutter : List.of("%d ", "%d", "%d. ", "%d: ", "%d) ", " %d | ", "%02d\t", "%d→")) {
            assertReason(Reason.LINE_NUMBERS, gutter.formatted(7) + "let a;\n" + gutter.formatted(8) + "let b;");
        }
        assertReason(Reason.LINE_NUMBERS, "1 go();");
        assertReason(Reason.LINE_NUMBERS, "1 import fs from 'fs';\n2 go();");
        assertReason(Reason.LINE_NUMBERS, "1 // first\n2\n3 go();");
        for (String prompt : List.of("> ", ">> ", "» ", "❯ ", "$ ", "% ", "me@host:~/app$ ", "PS C:\\app> ")) {
            assertReason(Reason.PROMPT, prompt + "node quiz.js");
        }
        for (String code : List.of(
                "for (let i = 0; i &lt; 3; i++) {}",
                "a &amp;&amp; b",
                "go(&quot;a&quot;)",
                "go(&#x27;a&#x27;)",
                "&nbsp; go()")) {
            assertReason(Reason.HTML_ENTITY, code);
        }
        for (String code : List.of("go\u200B()", "g\u00ADo()", "\u2060go()", "const a\u200E = 1", "go()\u0085")) {
            assertReason(Reason.INVISIBLE_CHARACTER, code);
        }
        assertReason(Reason.MARKDOWN_FENCE, "    ```js\n    go()\n    ```\n");
        assertEquals(
                1, parse("\u00A0\u00A0go(\u3000)\u202F;", Goal.SCRIPT).body().size());
    }

    @Test
    void otherMistakesAreNotBlamedOnPasting() {
        for (String code :
                List.of("go('&lt;' 1)", "a = [\n1,\n2, ) ]", "$('a'))", "a = b\n  > c d", "go(1 2) // &gt;")) {
            assertReason(Reason.OTHER, code);
        }
    }

    @Test
    void anInvalidRegexIsRefusedBeforeAnythingRuns() {
        SyntaxProblem problem = assertThrows(SyntaxProblem.class, () -> parse("go(); () => /(/", Goal.SCRIPT));
        assertEquals(List.of(12, 15), List.of(problem.start(), problem.end()));
    }

    @Test
    void aMissingBraceIsReportedAtTheLastCode() {
        assertEquals(
                13,
                assertThrows(SyntaxProblem.class, () -> parse("if (a) { go();\n\n", Goal.SCRIPT))
                        .start());
    }

    @Test
    void commentsAreNotFoundInsideLiterals() {
        String text = "'// no'; /[/*]/; `/* no ${ { /* one */ } } // no`; a / b // two\n";
        assertEquals(
                List.of(" one ", " two"),
                Comment.allIn(parse(text, Goal.SCRIPT)).stream()
                        .map(Comment::text)
                        .toList());
    }

    @Test
    void mangledTextIsParsedOrRefusedWithAPlace() {
        String text = "class A extends B { #p = 1; static async *m([a, ...b], {c = 1}) { for await (const x of y) "
                + "yield `t${x?.[0]}`; } } l: try { switch (a) { case /r/g: break l; } } catch ({e}) { new.target }";
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            int cut = random.nextInt(text.length());
            String mangled = text.substring(0, cut) + text.substring(Math.min(text.length(), cut + random.nextInt(9)));
            try {
                for (Syntax node : Tree.descendants(parse(mangled, Goal.COMMONJS))) {
                    assertTrue(node.start() <= node.end() && node.end() <= mangled.length(), mangled);
                }
            } catch (SyntaxProblem problem) {
                assertTrue(problem.start() <= problem.end() && problem.end() <= mangled.length(), mangled);
            }
        }
    }
}
