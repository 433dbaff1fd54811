package predictorder.analyzer.explain.findings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.Study;
import predictorder.analyzer.explain.causes.Outline;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Call;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;

/** A page waits for a click that never comes. Nothing is wrong with it, but the prediction is not what was wanted. */
final class NeverClicked {
    private NeverClicked() {}

    static void find(Findings findings) {
        Study study = findings.study;
        if (study.prediction().runtime().isNode()
                || !study.analysis().options().clicks().isEmpty()
                || study.isFragment()) {
            return;
        }
        for (Outline outline : study.outlines()) {
            List<Call> silent = study.silentCalls(outline);
            for (Syntax node : silent.isEmpty() ? List.<Syntax>of() : outline.nodes()) {
                Expression listener = clickListenerOf(node);
                if (listener instanceof Expression.Identifier name) {
                    listener = outline.functionNamed(name.name());
                }
                if (listener != null && isAllSilent(listener, outline, silent) && !clicksAnything(study)) {
                    findings.add(
                            "never-clicked",
                            Diagnostic.Severity.INFO,
                            Phrase.of("finding.never-clicked", selectorNear(node, outline)),
                            outline.siteOf(node).place());
                    return;
                }
            }
        }
    }

    private static @Nullable Expression clickListenerOf(Syntax node) {
        if (node instanceof Expression.Assignment assignment
                && Outline.nameOf(assignment.target()).equals("onclick")) {
            return assignment.value();
        }
        boolean listens = node instanceof Call call
                && Outline.nameOf(call.callee()).equals("addEventListener")
                && call.arguments().size() > 1
                && firstString(call).equals("click");
        return listens ? ((Call) node).arguments().get(1) : null;
    }

    private static boolean isAllSilent(Expression listener, Outline outline, List<Call> silent) {
        return countInside(listener, silent) > 0
                && countInside(listener, silent) == countInside(listener, outline.printingCalls());
    }

    private static long countInside(Expression listener, List<Call> calls) {
        return calls.stream()
                .filter(call -> listener.start() <= call.start() && call.end() <= listener.end())
                .count();
    }

    /** Then a listener that stays silent is the point of the program, as with {@code stopPropagation}. */
    private static boolean clicksAnything(Study study) {
        return study.prediction().sources().stream()
                .map(SourceFile::text)
                .anyMatch(text ->
                        text.contains("@user click") || text.contains(".click") || text.contains("dispatchEvent"));
    }

    /** The selector by which the program itself finds the element, or a placeholder. */
    private static String selectorNear(Syntax registration, Outline outline) {
        Syntax property =
                registration instanceof Call call ? call.callee() : ((Expression.Assignment) registration).target();
        Syntax element = property instanceof Expression.Member member ? member.object() : property;
        for (Syntax node : element instanceof Expression.Identifier ? outline.nodes() : List.<Syntax>of()) {
            if (node instanceof Statement.Declaration declaration
                    && declaration.value() != null
                    && Outline.nameOf(declaration.target()).equals(Outline.nameOf(element))) {
                element = declaration.value();
                break;
            }
        }
        String finder =
                element instanceof Call call && !firstString(call).isEmpty() ? Outline.nameOf(call.callee()) : "";
        return switch (finder) {
            case "querySelector" -> "'" + firstString((Call) element) + "'";
            case "getElementById" -> "'#" + firstString((Call) element) + "'";
            default -> "SELECTOR";
        };
    }

    private static String firstString(Call call) {
        return !call.arguments().isEmpty() && call.arguments().get(0) instanceof Expression.StringLiteral string
                ? string.value()
                : "";
    }
}
