package predictorder.analyzer.interpreter.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import predictorder.analyzer.interpreter.Cell;
import predictorder.analyzer.interpreter.Closure;
import predictorder.analyzer.interpreter.Code;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.FrameLayout;
import predictorder.analyzer.interpreter.Interpreter;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.grammar.javascript.EvalContext;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scope;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.FunctionKind;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;

/** Code that a program makes from a string: {@code eval} and the constructors of functions. */
public final class DynamicCode {
    private static final int STEPS_PER_PARSE = 300;
    private static final int STEPS_PER_CHARACTER = 8;

    private DynamicCode() {}

    /** The realm's own {@code eval}. Only a call of this by that name sees the caller's variables. */
    public static Value evalFunction(Realm realm) {
        Interpreter interpreter = Engine.interpreterOf(realm);
        if (interpreter.evalFunction == null) {
            interpreter.evalFunction = realm.newFunction("eval", 1, call -> indirectEval(realm, call.argument(0)));
        }
        return interpreter.evalFunction;
    }

    public static Value indirectEval(Realm realm, Value text) {
        return isText(text) ? runGlobally(realm, parse(realm, text.toStr(), EvalContext.GLOBAL)) : text;
    }

    private static boolean isText(Value value) {
        return value instanceof JsString || value instanceof Unknown;
    }

    private static Value runGlobally(Realm realm, Program program) {
        Code code = new Code(Engine.unitOf(program, Scopes.of(program), realm.run.site));
        return code.withoutCaptures(Engine.interpreterOf(realm)).call(realm.global);
    }

    static Value directEval(Value text, Frame frame, Scope scope, FrameLayout layout) {
        if (!isText(text)) {
            return text;
        }
        Program program = parse(frame.realm(), text.toStr(), contextOf(scope));
        Code code = new Code(Engine.unitOf(program, Scopes.ofEval(program, scope), frame.interpreter.run.site));
        Cell[] captured = FrameLayout.capture(frame, layout.sourcesFor(code.scope));
        return new Closure(frame.interpreter, code, captured, "").call(Undefined.VALUE);
    }

    private static EvalContext contextOf(Scope call) {
        Set<String> privateNames = new HashSet<>();
        for (Scope scope = call; scope != null; scope = scope.parent()) {
            for (Binding binding : scope.bindings()) {
                if (binding.kind() == Binding.Kind.PRIVATE_NAME) {
                    privateNames.add(binding.name());
                }
            }
        }
        Syntax owner = call.function().receiverOwner().node();
        FunctionKind kind = owner instanceof Expression.FunctionLiteral function ? function.kind() : null;
        return new EvalContext(
                call.function().isStrict(),
                !(owner instanceof Program program) || program.goal() == Goal.COMMONJS,
                kind != null && kind != FunctionKind.PLAIN,
                kind == FunctionKind.DERIVED_CONSTRUCTOR,
                kind == FunctionKind.INITIALIZER,
                privateNames);
    }

    /** The {@code Function} constructor, with or without {@code new}. */
    public static Value newFunction(Call call) {
        return newFunction(call, false, false);
    }

    /** https://tc39.es/ecma262/#sec-createdynamicfunction */
    static Value newFunction(Call call, boolean async, boolean generator) {
        Realm realm = call.realm();
        StringJoiner parameters = new StringJoiner(",");
        for (int i = 0; i < call.count() - 1; i++) {
            parameters.add(call.argument(i).toStr());
        }
        String body = call.count() == 0 ? "" : call.argument(call.count() - 1).toStr();
        String head = (async ? "(async function" : "(function") + (generator ? "*" : "") + " anonymous(" + parameters
                + "\n) {\n";
        // Each part must be valid alone, or one could close the other's brackets or open a comment.
        functionIn(parse(realm, head + "})", EvalContext.GLOBAL));
        Program whole = parse(realm, head + body + "\n})", EvalContext.GLOBAL);
        Expression.FunctionLiteral named = functionIn(whole);
        Expression.FunctionLiteral function = new Expression.FunctionLiteral(
                named.kind(),
                null,
                named.parameters(),
                named.body(),
                async,
                generator,
                named.strict(),
                named.start(),
                named.end());
        List<Statement> statements = List.of(new Statement.ExpressionStatement(function, named.start(), named.end()));
        Program program = new Program(
                whole.source(),
                Goal.EVAL,
                statements,
                false,
                false,
                ModuleEntries.NONE,
                null,
                whole.start(),
                whole.end());
        Code code = new Code(Engine.unitOf(program, Scopes.of(program), realm.run.site), function, "anonymous");
        Closure closure = code.withoutCaptures(Engine.interpreterOf(realm));
        closure.setPrototype(call.prototypeOr(Objects.requireNonNull(closure.getPrototype())));
        return closure;
    }

    private static Expression.FunctionLiteral functionIn(Program program) {
        if (program.body().size() == 1
                && program.body().get(0) instanceof Statement.ExpressionStatement statement
                && statement.expression() instanceof Expression.FunctionLiteral function) {
            return function;
        }
        throw Thrown.syntaxError("Arg string terminates parameters early");
    }

    private static Program parse(Realm realm, String text, EvalContext context) {
        realm.run.budget.charge(STEPS_PER_PARSE + (long) STEPS_PER_CHARACTER * text.length());
        try {
            return JavaScriptParser.parseEval(new SourceFile("eval", text), context);
        } catch (SyntaxProblem problem) {
            // The parser words its messages differently from V8.
            throw Thrown.syntaxError(Marks.unknown("description of the syntax error"));
        }
    }
}
