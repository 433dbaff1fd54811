package predictorder.analyzer.interpreter.node;

import java.util.StringJoiner;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.NumberText;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.typescript.CompiledNames;

/** Spells an expression as V8 does in messages such as "a.b(...).c is not a function". */
public final class ExpressionText {
    static final String UNNAMED = "(intermediate value)";

    private ExpressionText() {}

    public static String of(Syntax node) {
        if (node instanceof Expression.Identifier name) {
            return name.name();
        } else if (isCompiledImport(node)) {
            return Marks.unknown("compiled name of an import");
        } else if (node instanceof Expression.Member member) {
            return of(member.object()) + (member.optional() ? "?." : ".") + member.name();
        } else if (node instanceof Expression.Index index) {
            return of(index.object()) + key(index);
        } else if (node instanceof Expression.Call call) {
            return of(call.callee()) + "(...)";
        } else if (node instanceof Expression.TaggedTemplate call) {
            return of(call.tag()) + "(...)";
        } else if (node instanceof Expression.OptionalChain chain) {
            return of(chain.chain());
        } else if (node instanceof Expression.PrivateName name) {
            return name.name();
        } else if (node instanceof Expression.Template template) {
            StringBuilder values = new StringBuilder();
            for (Expression value : template.values()) {
                values.append(of(value));
            }
            return values.toString();
        } else if (node instanceof Expression.This) {
            return "this";
        } else if (node instanceof Expression.Assignment assignment) {
            return of(assignment.target());
        } else if (node instanceof Expression.Binary binary) {
            return "(" + of(binary.left()) + " " + binary.operator().symbol() + " " + of(binary.right()) + ")";
        } else if (node instanceof Expression.Unary unary) {
            String symbol = unary.operator().symbol();
            return "(" + symbol + (symbol.length() > 1 ? " " : "") + of(unary.operand()) + ")";
        } else if (node instanceof Expression.Conditional) {
            return UNNAMED.repeat(3);
        }
        return literal(node);
    }

    private static boolean isCompiledImport(Syntax node) {
        Syntax holder = node instanceof Expression.Member member
                ? member.object()
                : node instanceof Expression.Index index ? index.object() : null;
        return holder instanceof Expression.Identifier name && CompiledNames.isImportedModule(name.name());
    }

    private static String key(Expression.Index index) {
        String dot = index.optional() ? "?." : ".";
        if (index.key() instanceof Expression.StringLiteral name) {
            return dot + name.value();
        }
        return (index.optional() ? "?.[" : "[") + of(index.key()) + "]";
    }

    private static String literal(Syntax node) {
        if (node instanceof Expression.StringLiteral string) {
            return '"' + string.value() + '"';
        } else if (node instanceof Expression.NumberLiteral number) {
            return NumberText.format(number.value());
        } else if (node instanceof Expression.BooleanLiteral flag) {
            return String.valueOf(flag.value());
        } else if (node instanceof Expression.NullLiteral) {
            return "null";
        } else if (node instanceof Expression.RegexLiteral regex) {
            return "/" + regex.pattern() + "/" + regex.flags();
        } else if (node instanceof Expression.ObjectLiteral object) {
            return "{" + UNNAMED.repeat(object.properties().size()) + "}";
        } else if (node instanceof Expression.ArrayLiteral array) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            for (Expression element : array.elements()) {
                elements.add(element instanceof Expression.Hole ? "" : of(element));
            }
            return elements.toString();
        } else if (node instanceof Expression.Spread spread) {
            return "(..." + of(spread.value()) + ")";
        }
        return UNNAMED;
    }
}
