package predictorder.grammar.scope;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

class ScopesTest {
    private static Program parse(String text) {
        return JavaScriptParser.parse(new SourceFile("test.js", text), Goal.COMMONJS);
    }

    private static List<String> freeNames(String text) {
        return Scopes.of(parse(text)).freeNames().stream()
                .map(Expression.Identifier::name)
                .toList();
    }

    private static List<String> captured(String text) {
        Program program = parse(text);
        return Scopes.of(program).scopeOf(program).variables().bindings().stream()
                .filter(binding -> binding.isCaptured() && !Program.COMMONJS_PARAMETERS.contains(binding.name()))
                .map(Binding::name)
                .toList();
    }

    @Test
    void hoistedDeclarationsCoverEarlierUses() {
        assertEquals(List.of("c"), freeNames("a(b, c); function a() {} { var b; let c; }"));
    }

    @Test
    void keysAndLabelsAreNotNames() {
        assertEquals(List.of("a", "e", "f"), freeNames("l: a.b = { c() {}, d: e, f }"));
    }

    @Test
    void namesOfExpressionsAndCatchParametersStayInside() {
        assertEquals(
                List.of("f", "C", "e"),
                freeNames("(function f() { f }); f; (class C { m() { C } }); C; " + "try {} catch (e) { e } e"));
    }

    @Test
    void onlySloppyCodeHoistsAFunctionOutOfItsBlock() {
        assertEquals(List.of(), freeNames("{ function f() {} } f()"));
        assertEquals(List.of("f"), freeNames("'use strict'; { function f() {} } f()"));
    }

    @Test
    void theWrapperParametersOfCommonJsCountAsFree() {
        assertEquals(List.of("require"), freeNames("require('fs'); (module => module)()"));
    }

    @Test
    void closuresCaptureOnlyWhatTheyUseAndEvalCapturesEverything() {
        assertEquals(List.of("a"), captured("let a, b; () => () => a; b => b"));
        assertEquals(List.of("a", "b", "arguments"), captured("let a, b; () => eval('')"));
    }
}
