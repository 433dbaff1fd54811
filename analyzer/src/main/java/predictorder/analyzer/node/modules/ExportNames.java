package predictorder.analyzer.node.modules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.PropertyDefinition;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/**
 * The names that an ES module can import from a CommonJS one. Node finds them by scanning the source for a few forms of
 * assignment: https://nodejs.org/api/esm.html#commonjs-namespaces
 */
final class ExportNames {
    private ExportNames() {}

    /** Null if the file passes on the exports of another, which could have any name. */
    static @Nullable List<String> in(Program program) {
        List<String> names = new ArrayList<>();
        for (Syntax node : Tree.descendants(program)) {
            if (node instanceof Expression.Call call
                    && call.arguments().size() > 1
                    && isExports(call.arguments().get(0))) {
                if (call.arguments().get(1) instanceof Expression.StringLiteral name) {
                    names.add(name.value());
                }
            } else if (node instanceof Expression.Assignment assignment) {
                if (!isExports(assignment.target())) {
                    addMember(assignment.target(), names);
                } else if (!addLiteral(assignment.value(), names)) {
                    return null;
                }
            }
        }
        return names;
    }

    private static boolean isExports(Syntax node) {
        return node instanceof Expression.Member member
                ? member.name().equals("exports") && isNamed(member.object(), "module")
                : isNamed(node, "exports");
    }

    private static boolean isNamed(Syntax node, String name) {
        return node instanceof Expression.Identifier identifier
                && identifier.name().equals(name);
    }

    private static void addMember(Syntax target, List<String> names) {
        if (target instanceof Expression.Member member && isExports(member.object())) {
            names.add(member.name());
        } else if (target instanceof Expression.Index index
                && isExports(index.object())
                && index.key() instanceof Expression.StringLiteral name) {
            names.add(name.value());
        }
    }

    /**
     * Adds the names of {@code module.exports = { a, b }}. Node's scan ends at the first value that is more than a
     * name. Returns false if the value passes on the exports of another module.
     */
    private static boolean addLiteral(Expression value, List<String> names) {
        if (!(value instanceof Expression.ObjectLiteral literal)) {
            return !(value instanceof Expression.Call call && isNamed(call.callee(), "require"));
        }
        for (PropertyDefinition member : literal.properties()) {
            if (member.kind() == PropertyDefinition.Kind.SPREAD) {
                return false;
            }
            Expression held = member.value();
            boolean isLiteral = held instanceof Expression.NumberLiteral
                    || held instanceof Expression.StringLiteral
                    || held instanceof Expression.ObjectLiteral
                    || held instanceof Expression.ArrayLiteral;
            if (!isLiteral && member.key() instanceof Expression.StringLiteral name) {
                names.add(name.value());
            }
            if (!(held instanceof Expression.Identifier)) {
                break;
            }
        }
        return true;
    }
}
