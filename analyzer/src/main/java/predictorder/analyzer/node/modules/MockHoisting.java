package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Pattern;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Moves a test file's module mocks ahead of its imports, as babel-plugin-jest-hoist and Vitest do, by their spelling. */
final class MockHoisting {
    /** The export with the hoisted statements of an ES module. As a function, it can be called before any import runs. */
    static final String PRELUDE = "*mocks*";

    private MockHoisting() {}

    static Program apply(Program program, Toolchain toolchain) {
        boolean isModule = program.goal() == Goal.MODULE;
        if (toolchain.isJest() && !isModule) {
            return forJest(program);
        }
        return toolchain == Toolchain.VITE && isModule ? forVitest(program) : program;
    }

    private static Program forJest(Program program) {
        Set<String> mentioned = new HashSet<>();
        List<Statement> mocks = new ArrayList<>();
        for (Statement statement : program.body()) {
            if (statement instanceof Statement.Declaration declaration
                    && namesIn(declaration.target()).contains("jest")) {
                return program;
            }
            if (callIn(statement, "jest", "mock") != null) {
                mocks.add(statement);
                mentioned.addAll(namesIn(statement));
            }
        }
        // The plugin lets a factory use only variables named mock…, and constants, which it hoists too.
        List<Statement> body = new ArrayList<>();
        List<Statement> rest = new ArrayList<>();
        for (Statement statement : program.body()) {
            if (statement instanceof Statement.Declaration declaration
                    && declaration.target() instanceof Expression.Identifier variable
                    && mentioned.contains(variable.name())
                    && !variable.name().regionMatches(true, 0, "mock", 0, 4)
                    && Tree.descendants(declaration).stream().noneMatch(Expression.Call.class::isInstance)) {
                body.add(statement);
            } else if (callIn(statement, "jest", "mock") == null) {
                rest.add(statement);
            }
        }
        body.addAll(mocks);
        body.addAll(rest);
        return mocks.isEmpty() ? program : with(program, body, program.module());
    }

    private static Program forVitest(Program program) {
        List<Statement> hoisted = new ArrayList<>();
        List<Statement> body = new ArrayList<>();
        for (Statement statement : program.body()) {
            int start = statement.start();
            int end = statement.end();
            if (statement instanceof Statement.ExpressionStatement
                    && (callIn(statement, "vi", "mock") != null || callIn(statement, "vi", "hoisted") != null)) {
                hoisted.add(statement);
            } else if (statement instanceof Statement.Declaration declaration
                    && declaration.value() instanceof Expression.Call call
                    && callIn(declaration, "vi", "hoisted") != null) {
                Pattern target = declaration.target();
                for (Expression.Identifier name : Tree.boundNames(target)) {
                    Expression.Identifier copy = new Expression.Identifier(name.name(), name.start(), name.end());
                    body.add(new Statement.Declaration(Statement.DeclarationKind.VAR, copy, null, start, end));
                }
                Expression assignment = new Expression.Assignment(null, target, call, start, end);
                hoisted.add(new Statement.ExpressionStatement(assignment, start, end));
            } else {
                body.add(statement);
            }
        }
        if (hoisted.isEmpty()) {
            return program;
        }
        Expression.FunctionLiteral prelude = new Expression.FunctionLiteral(
                Expression.FunctionKind.PLAIN, null, List.of(), hoisted, false, false, true, 0, 0);
        body.add(new Statement.FunctionDeclaration(new Expression.Identifier(PRELUDE, 0, 0), prelude, 0, 0));
        ModuleEntries entries = program.module();
        List<ModuleEntries.Export> exports = new ArrayList<>(entries.exports());
        exports.add(new ModuleEntries.LocalExport(PRELUDE, PRELUDE));
        return with(program, body, new ModuleEntries(entries.requests(), entries.imports(), exports));
    }

    /** What the prelude is going to mock, which has to be known before the module is linked. Null if there is none. */
    static @Nullable List<String> specifiersOf(Program program) {
        for (Statement statement : program.body()) {
            if (statement instanceof Statement.FunctionDeclaration prelude
                    && prelude.name().name().equals(PRELUDE)) {
                List<String> specifiers = new ArrayList<>();
                for (Statement hoisted : prelude.function().body()) {
                    Expression.Call call = callIn(hoisted, "vi", "mock");
                    if (call != null
                            && !call.arguments().isEmpty()
                            && call.arguments().get(0) instanceof Expression.StringLiteral specifier) {
                        specifiers.add(specifier.value());
                    }
                }
                return specifiers;
            }
        }
        return null;
    }

    /** Whether a {@code vi.hoisted} is left in place, such as an awaited one. */
    static boolean leavesHoistedCall(Program program) {
        for (Statement statement : program.body()) {
            boolean isPrelude = statement instanceof Statement.FunctionDeclaration function
                    && function.name().name().equals(PRELUDE);
            if (!isPrelude && Tree.descendants(statement).stream().anyMatch(node -> isMember(node, "vi", "hoisted"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isMember(Syntax node, String holder, String name) {
        return node instanceof Expression.Member member
                && member.name().equals(name)
                && member.object() instanceof Expression.Identifier object
                && object.name().equals(holder);
    }

    /** The call {@code holder.method(…)} that is the whole statement, or the value that it declares. */
    private static Expression.@Nullable Call callIn(Statement statement, String holder, String method) {
        Expression value = statement instanceof Statement.ExpressionStatement plain
                ? plain.expression()
                : statement instanceof Statement.Declaration declaration ? declaration.value() : null;
        return value instanceof Expression.Call call && isMember(call.callee(), holder, method) ? call : null;
    }

    private static Set<String> namesIn(Syntax root) {
        Set<String> names = new HashSet<>();
        for (Syntax node : Tree.descendants(root)) {
            if (node instanceof Expression.Identifier identifier) {
                names.add(identifier.name());
            }
        }
        return names;
    }

    private static Program with(Program program, List<Statement> body, ModuleEntries entries) {
        return new Program(
                program.source(),
                program.goal(),
                body,
                program.strict(),
                program.hasTopLevelAwait(),
                entries,
                program.erasure(),
                program.start(),
                program.end());
    }
}
