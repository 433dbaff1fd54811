package predictorder.grammar.typescript;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.javascript.TypeScriptParser;
import predictorder.grammar.syntax.Comment;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.SyntaxProblem.Reason;
import predictorder.grammar.syntax.Tree;

class TranspiledTest {
    private static final CompilerOptions EVERY_REWRITE = new CompilerOptions(
            CompilerOptions.Output.COMMONJS,
            true,
            false,
            true,
            new JsxOptions(JsxOptions.Mode.AUTOMATIC, "h", "F", "view"));

    private static final String REWRITTEN = """
            import d, { a, b as c } from './a'; import * as all from './b'; export * from './c';
            export enum E { A, B = `x${A}`, C = first() }
            namespace N.M { export let v = second(E.A), { w } = a; export function f() { return { v, c }; } }
            export default class extends d { y = third(); constructor(private x: number) { super(); } }
            const page = <all.Box key={fourth()} {...a} t="&lt;">it's {fifth<string>()} <></></all.Box>; // end
            """;

    private static Program parse(String name, String text, CompilerOptions options) {
        Goal goal = options.output() == CompilerOptions.Output.COMMONJS ? Goal.COMMONJS : Goal.MODULE;
        return TypeScriptParser.parse(TypeScriptParser.transpile(new SourceFile(name, text), options), goal);
    }

    @Test
    void randomTypesLeaveTheTreeAndThePlacesOfTheJavaScriptAroundThem() {
        for (int seed = 0; seed < 300; seed++) {
            String marked = new TypedPrograms(seed).next();
            Program plain =
                    JavaScriptParser.parse(new SourceFile("a.js", TypedPrograms.javaScript(marked)), Goal.MODULE);
            String text = TypedPrograms.typeScript(marked);
            for (String name : List.of("a.ts", "a.tsx")) {
                assertEquals(TreeText.of(plain), TreeText.of(parse(name, text, CompilerOptions.STRIP)), text);
            }
            assertNull(
                    Transpiled.of(new SourceFile("a.ts", text), CompilerOptions.STRIP)
                            .unerasable(),
                    text);
        }
    }

    @Test
    void damagedTextGivesATreeOrAProblemAndEitherHasRangesInsideIt() {
        Random random = new Random(1);
        int parsed = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder text = new StringBuilder(REWRITTEN);
            int at = random.nextInt(text.length());
            int from = random.nextInt(text.length() - 4);
            text.replace(
                    at,
                    random.nextInt(20) == 0 ? text.length() : at + random.nextInt(4),
                    text.substring(from, from + random.nextInt(4)));
            try {
                for (Syntax node : Tree.descendants(parse("a.tsx", text.toString(), EVERY_REWRITE))) {
                    assertInside(node.start(), node.end(), text);
                }
                parsed++;
            } catch (SyntaxProblem problem) {
                assertInside(problem.start(), problem.end(), text);
            }
        }
        assertTrue(parsed > 300, "only " + parsed + " parsed");
    }

    private static void assertInside(int start, int end, CharSequence text) {
        assertTrue(0 <= start && start <= end && end <= text.length(), start + " to " + end + " in " + text);
    }

    @Test
    void codeInsideRewritesKeepsItsPlaceAndCommentsAreFound() {
        Program program = parse("a.tsx", REWRITTEN, EVERY_REWRITE);
        List<String> calls = Tree.descendants(program).stream()
                .filter(node -> node instanceof Expression.Call)
                .map(node -> REWRITTEN.substring(node.start(), node.end()))
                .toList();
        assertTrue(
                calls.containsAll(List.of("first()", "second(E.A)", "third()", "fourth()", "fifth<string>()", "<></>")),
                calls.toString());
        assertEquals(
                List.of(" end"),
                Comment.allIn(program).stream().map(Comment::text).toList());
    }

    @Test
    void nestedAmbiguitiesAreNotTriedOverAndOver() {
        Map<String, String> nestings = Map.of(
                "(a = ", ")",
                "a ? (b) : c => ", "",
                "a ? (b): c => ", " : d",
                "async (a = ", ") => 1",
                "a < ", "",
                "f<{ [", "]: 1 }>(1)",
                "<T>(a = ", ")");
        assertTimeoutPreemptively(
                Duration.ofSeconds(20),
                () -> nestings.forEach((open, close) -> {
                    SourceFile file = new SourceFile("a.ts", open.repeat(60) + "z" + close.repeat(60));
                    assertTrue(TypeScriptParser.isWellFormed(file), open);
                }));
    }

    @Test
    void aProblemNamesItsCauseAndItsPlace() {
        assertProblem("a.ts", "let a: Map<string, = 1", Reason.TYPE_SYNTAX, "=");
        assertProblem("a.ts", "const f = (a: number, b: |) => a", Reason.TYPE_SYNTAX, ")");
        assertProblem("a.ts", "class A { @bound m() {} }", Reason.DECORATOR, "@bound");
        assertProblem("a.ts", "class A { accessor b = 1 }", Reason.NOT_COMPILED, "accessor");
        assertProblem("a.ts", "let a = <b c='1' />", Reason.JSX, "c");
        assertProblem("a.jsx", "let a: number = <b />", Reason.TYPESCRIPT, ":");
        assertProblem("a.tsx", "let a = <b></c>", Reason.OTHER, "c");
        assertProblem("a.ts", "enum E { A }\nlet a: E = 1；", Reason.FULL_WIDTH, "；");
        assertProblem("a.ts", "enum E { A }\nlet twice, twice;", Reason.OTHER, "twice");
    }

    private static void assertProblem(String name, String text, Reason reason, String culprit) {
        SyntaxProblem problem = assertThrows(SyntaxProblem.class, () -> parse(name, text, CompilerOptions.DEFAULTS));
        assertEquals(List.of(reason, culprit), List.of(problem.reason(), problem.culprit()), text);
    }
}
