package predictorder.grammar.skim;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.FunctionScope;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.Tree;

/** Parsing on demand must not be told from parsing at once: by its tree, its scopes or its errors. */
class DeferringTest {
    /** Makes a body long enough to be skipped. */
    private static final String FILLER = "; filler(1, 2, 3, 4, 5, 6);";

    private static final List<String> PLACES = List.of(
            "var a, b; function f(a, c = b) { BODY }",
            "'use strict'; let a, b; const f = async c => { BODY };",
            "var a, b, o = { async *m(c) { BODY } };",
            "let a, b; class A extends B { #p; m() { BODY } }",
            "let a, b; class A { #p; q = () => { BODY } }",
            "function outer(a) { with (a) { eval(''); return () => { BODY }; } }");

    /** One body to a line. Each is valid in some of the places. */
    private static final String PLAIN = """
            return a / b / c + /[/]\\/'/g.test(`${{ a }.a}'${`}`}`)
            var a; { let b; b++ } return b
            for (const [a, { b = a }] of c) try { continue } catch (c) { throw c }
            l: for (;;) { switch (a) { case 1: continue l; default: break l } }
            return (a, { b }, ...c) => async a => a + b + c + this + arguments[0]
            [a, b.c] = [b, a]; ({ a } = c); return a?.[b]?.(c) ?? new a.b
            return function b() { return b(this, arguments) + a }
            await a; yield* b
            return () => super.a + this.#p++
            if (a) b; else do c(); while (0) return '\\x41\\u0041\\0' + 0xF + .5e-3 // }
            """;

    /** Each is invalid in some of the places. */
    private static final String DOUBTFUL = """
            let a = ;
            let c; var c
            let d; { var d }
            const d
            function g(d, d) { 'use strict' }
            function g(d = 1) { 'use strict' }
            a + b = c
            a?.b = c
            [a + 1] = b
            ({ a = 1 })
            ({ __proto__: a, '__proto__': b })
            ({ get a(b) {} })
            a ?? b || c
            -a ** b
            () => {} (1)
            (a, )
            break
            l: { continue l }
            l: l: a
            switch (a) { default: default: }
            for (let d = 1 of a);
            for await (d in a);
            if (a) let d
            delete a
            delete this.#p
            this.#q
            super()
            new.target
            import.meta
            arguments = 1
            var static, await
            with (a) b
            return 010 + '\\01'
            return `\\u`
            return 1_ + 3in a
            return /(/
            return /a/gg
            return <a />
            return a <!--b
            """;

    @Test
    void plainBodiesAreSkipped() {
        PLAIN.lines().forEach(body -> {
            assertSameEverywhere(body);
            assertTrue(PLACES.stream().anyMatch(place -> skipsSomething(in(place, body))), body);
        });
    }

    @Test
    void anErrorInABodyIsFoundAtOnce() {
        DOUBTFUL.lines().forEach(DeferringTest::assertSameEverywhere);
    }

    @Test
    void theRecordedProgramsComeOutTheSame() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../testdata"))) {
            List<Path> programs = files.filter(
                            file -> file.toString().matches(".*\\.[cm]?js") && Files.isRegularFile(file))
                    .toList();
            assertFalse(programs.isEmpty());
            for (Path file : programs) {
                assertSame(SourceFile.decode(file.toString(), Files.readAllBytes(file)));
            }
        }
    }

    @Test
    void aSearchForOneNameFindsItInADeferredBody() {
        String text = "function f() { wanted()" + FILLER + "} function g() { (() => { other()" + FILLER + "})() }";
        Program program = JavaScriptParser.parseOnDemand(new SourceFile("a.js", text), Goal.COMMONJS);
        Scopes scopes = Scopes.of(program);

        assertEquals(
                text.indexOf("wanted"),
                scopes.freeNames("wanted"::equals).get(0).start());
        assertEquals(
                1,
                Tree.descendantsNear(program, "wanted").stream()
                        .filter(Expression.Call.class::isInstance)
                        .filter(call -> text.startsWith("filler", call.start()))
                        .count());
        assertEquals(4, scopes.freeNames().size());
    }

    @Test
    void aLongScriptIsParsedInStretches() {
        String middle = "\n/*" + " ".repeat(200_000) + "*/ a()\n";
        assertEquals(2, Skimmer.skim("a()" + middle + "b()", false).size());
        for (String first : List.of("let a;", "class a {}", "{ var a }", "'use strict';", "export {};", "a b;")) {
            for (String last : List.of("var a", "let a", "with (a) b", "'use strict'; with (a) b", "function b() {}")) {
                assertSame(new SourceFile(first + last, first + middle + last));
            }
        }
    }

    private static boolean skipsSomething(String text) {
        return Skimmer.skim(text, false).stream()
                .anyMatch(stretch -> !stretch.skipped().isEmpty());
    }

    private static String in(String place, String body) {
        return place.replace("BODY", body + "\n" + FILLER);
    }

    private static void assertSameEverywhere(String body) {
        PLACES.forEach(place -> assertSame(new SourceFile(in(place, body), in(place, body))));
    }

    private static void assertSame(SourceFile file) {
        for (Goal goal : List.of(Goal.COMMONJS, Goal.MODULE)) {
            assertEquals(
                    describe(() -> JavaScriptParser.parse(file, goal)),
                    describe(() -> JavaScriptParser.parseOnDemand(file, goal)),
                    file.name());
        }
    }

    /** Only the parse itself may fail, and not a body that is asked for later. */
    private static List<Object> describe(Supplier<Program> parser) {
        Program program;
        try {
            program = parser.get();
        } catch (SyntaxProblem problem) {
            return List.of(problem.start(), problem.getMessage());
        }
        Scopes scopes = Scopes.of(program);
        List<Object> parts = new ArrayList<>();
        for (Syntax node : Tree.descendants(program)) {
            parts.add(List.of(node.getClass(), node.start(), node.end()));
            if (node instanceof Expression.FunctionLiteral function) {
                FunctionScope scope = scopes.scopeOf(function);
                parts.add(function.strict());
                parts.add(scope.captures().stream().map(Binding::name).sorted().toList());
                scopes.complete(scope);
            } else if (node instanceof Expression.Identifier name) {
                Binding binding = scopes.bindingOf(name);
                parts.add(
                        binding == null
                                ? name
                                : binding.scope().function().node().start());
            }
        }
        return parts;
    }
}
