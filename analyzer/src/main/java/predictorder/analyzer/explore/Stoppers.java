package predictorder.analyzer.explore;

import java.util.Set;
import predictorder.analyzer.loop.Sources;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Whether the source has anything that could stop an interval or the program. It errs towards yes. */
final class Stoppers {
    private static final Set<String> NAMES = Set.of(
            "clearInterval",
            "clearTimeout",
            "unref",
            "close",
            "destroy",
            "dispose",
            "exit",
            "kill",
            "abort",
            "reject",
            "assert",
            "eval",
            "Function",
            "emit",
            "signal");

    private final Sources sources;
    private int programsSeen;
    private boolean found;

    Stoppers(Sources sources) {
        this.sources = sources;
    }

    boolean exist() {
        if (sources.programs().size() > programsSeen) {
            programsSeen = sources.programs().size();
            for (Program program : sources.programs()) {
                for (Syntax node : Tree.descendants(program)) {
                    found |= canStop(node);
                }
            }
        }
        return found;
    }

    private static boolean canStop(Syntax node) {
        if (node instanceof Expression.Identifier identifier) {
            return NAMES.contains(identifier.name());
        } else if (node instanceof Expression.Member member) {
            return NAMES.contains(member.name());
        } else if (node instanceof Expression.StringLiteral literal) {
            return NAMES.contains(literal.value());
        } else if (node instanceof Expression.New made && made.callee() instanceof Expression.Identifier type) {
            return type.name().endsWith("Error");
        }
        return node instanceof Statement.Throw;
    }
}
