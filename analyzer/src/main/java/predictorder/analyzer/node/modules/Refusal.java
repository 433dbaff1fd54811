package predictorder.analyzer.node.modules;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.Thrown;
import predictorder.grammar.regexp.RegExpTranslator;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.SyntaxProblem;
import predictorder.grammar.syntax.Tree;

/**
 * Valid JavaScript that an older Node rejects with a SyntaxError before it runs any of the file.
 *
 * @param message what V8 says
 * @param readAsCommonJs whether the cause is that an ES module was not taken for one
 */
record Refusal(Site at, String message, Phrase why, boolean readAsCommonJs) implements Constant {
    /** The first major that parses everything that the parser accepts. */
    private static final int CURRENT_SYNTAX = 24;

    private record Feature(String spelling, int since) {}

    static Refusal ofModuleSyntax(SyntaxProblem problem) {
        Site at = new Site(problem.source(), problem.start(), problem.end());
        return new Refusal(
                at, Marks.unknown("ES module syntax in a CommonJS file"), Phrase.of("modules.not-detected"), true);
    }

    /** The first piece of syntax that is newer than the major, or null. */
    static @Nullable Refusal ofNewerSyntax(Program program, int major) {
        if (major >= CURRENT_SYNTAX) {
            return null;
        }
        for (Syntax node : Tree.descendants(program)) {
            Feature feature = featureOf(node, program);
            if (feature != null && feature.since() > major) {
                return of(feature, new Site(program.source(), node.start(), node.end()));
            }
        }
        Feature topLevelAwait = new Feature("top-level await", 14);
        boolean awaitsTooEarly = program.hasTopLevelAwait() && major < topLevelAwait.since();
        return awaitsTooEarly ? of(topLevelAwait, new Site(program.source(), 0, 0)) : null;
    }

    private static Refusal of(Feature feature, Site at) {
        Phrase why = Phrase.of("modules.newer-syntax", feature.spelling(), feature.since());
        return new Refusal(at, Marks.unknown(feature.spelling() + " needs Node " + feature.since()), why, false);
    }

    private static @Nullable Feature featureOf(Syntax node, Program program) {
        if (node instanceof Expression.OptionalChain) {
            return new Feature("?.", 14);
        }
        if (node instanceof Expression.Binary binary) {
            if (binary.left() instanceof Expression.PrivateName) {
                return new Feature("#name in", 16);
            }
            return binary.operator() == Operator.COALESCE ? new Feature("??", 14) : null;
        }
        if (node instanceof Expression.Assignment assignment) {
            Operator operator = assignment.operator();
            return operator != null && operator.shortCircuits() ? new Feature(operator.symbol() + "=", 15) : null;
        }
        if (node instanceof Expression.NumberLiteral || node instanceof Expression.BigIntLiteral) {
            String digits = program.source().text().substring(node.start(), node.end());
            return digits.contains("_") ? new Feature(digits, 12) : null;
        }
        if (node instanceof Expression.RegexLiteral regex) {
            if (RegExpTranslator.translate(regex.pattern(), regex.flags(), false)
                    .hasModifiers()) {
                return new Feature("/(?i:…)/", 23);
            }
            return regex.flags().contains("v")
                    ? new Feature("/…/v", 20)
                    : regex.flags().contains("d") ? new Feature("/…/d", 16) : null;
        }
        if (node instanceof Statement.Declaration declaration) {
            return declaration.kind().name().endsWith("USING") ? new Feature("using", CURRENT_SYNTAX) : null;
        }
        return node instanceof predictorder.grammar.syntax.PropertyDefinition member ? featureOf(member) : null;
    }

    private static @Nullable Feature featureOf(predictorder.grammar.syntax.PropertyDefinition member) {
        return switch (member.kind()) {
            case FIELD -> new Feature("class { field }", 12);
            case STATIC_BLOCK -> new Feature("static { }", 16);
            default -> member.key() instanceof Expression.PrivateName ? new Feature("#method()", 14) : null;
        };
    }

    Thrown raise(Run run) {
        run.site = at;
        run.log.note(why.key(), why.arguments().toArray());
        if (readAsCommonJs) {
            run.log.fact("module-not-detected", at.file().name());
        }
        Thrown thrown = Thrown.syntaxError(message);
        thrown.site = at;
        return thrown;
    }
}
