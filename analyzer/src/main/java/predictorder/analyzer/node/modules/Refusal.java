package predictorder.analyzer.node.modules;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.Thrown;
import predictorder.grammar.regexp.RegExpParser;
import predictorder.grammar.regexp.RegExpTree;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.PropertyDefinition;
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
    private record Feature(String spelling, LoaderChange change) {}

    static Refusal ofModuleSyntax(SyntaxProblem problem) {
        Site at = new Site(problem.source(), problem.start(), problem.end());
        return new Refusal(
                at, Marks.unknown("ES module syntax in a CommonJS file"), Phrase.of("modules.not-detected"), true);
    }

    /** The first piece of syntax that is newer than the runtime, or null. */
    static @Nullable Refusal ofNewerSyntax(Program program, JsRuntime runtime) {
        if (runtime.has(LoaderChange.NEWEST_SYNTAX)) {
            return null;
        }
        boolean hasEcmaScript2021 = runtime.has(LoaderChange.LOGICAL_ASSIGNMENT);
        for (Syntax node : Tree.descendants(program, body -> !hasEcmaScript2021)) {
            Feature feature = featureOf(node, program);
            if (feature != null && !runtime.has(feature.change())) {
                return of(feature, new Site(program.source(), node.start(), node.end()));
            }
        }
        Feature topLevelAwait = new Feature("top-level await", LoaderChange.TOP_LEVEL_AWAIT);
        boolean awaitsTooEarly = program.hasTopLevelAwait() && !runtime.has(topLevelAwait.change());
        return awaitsTooEarly ? of(topLevelAwait, new Site(program.source(), 0, 0)) : null;
    }

    private static Refusal of(Feature feature, Site at) {
        int since = feature.change().firstMajor();
        Phrase why = Phrase.of("modules.newer-syntax", feature.spelling(), since);
        return new Refusal(at, Marks.unknown(feature.spelling() + " needs Node " + since), why, false);
    }

    private static @Nullable Feature featureOf(Syntax node, Program program) {
        if (node instanceof Expression.OptionalChain) {
            return new Feature("?.", LoaderChange.OPTIONAL_CHAINING);
        }
        if (node instanceof Expression.Binary binary) {
            if (binary.left() instanceof Expression.PrivateName) {
                return new Feature("#name in", LoaderChange.PRIVATE_NAME_TEST);
            }
            return binary.operator() == Operator.COALESCE ? new Feature("??", LoaderChange.NULLISH_COALESCING) : null;
        }
        if (node instanceof Expression.Assignment assignment) {
            Operator operator = assignment.operator();
            return operator != null && operator.shortCircuits()
                    ? new Feature(operator.symbol() + "=", LoaderChange.LOGICAL_ASSIGNMENT)
                    : null;
        }
        if (node instanceof Expression.NumberLiteral || node instanceof Expression.BigIntLiteral) {
            String digits = program.source().text().substring(node.start(), node.end());
            return digits.contains("_") ? new Feature(digits, LoaderChange.NUMERIC_SEPARATORS) : null;
        }
        if (node instanceof Expression.RegexLiteral regex) {
            RegExpTree tree = RegExpParser.parse(regex.pattern(), regex.flags());
            if (tree.uses(RegExpTree.Feature.DUPLICATE_NAMES)) {
                return new Feature("/(?<a>…)|(?<a>…)/", LoaderChange.REGEXP_DUPLICATE_NAMES);
            }
            if (tree.uses(RegExpTree.Feature.MODIFIERS)) {
                return new Feature("/(?i:…)/", LoaderChange.REGEXP_MODIFIERS);
            }
            return regex.flags().contains("v")
                    ? new Feature("/…/v", LoaderChange.REGEXP_UNICODE_SETS)
                    : regex.flags().contains("d") ? new Feature("/…/d", LoaderChange.REGEXP_INDICES) : null;
        }
        if (node instanceof Statement.Declaration declaration) {
            return declaration.kind().name().endsWith("USING")
                    ? new Feature("using", LoaderChange.USING_DECLARATIONS)
                    : null;
        }
        return node instanceof PropertyDefinition member ? featureOf(member) : null;
    }

    private static @Nullable Feature featureOf(PropertyDefinition member) {
        return switch (member.kind()) {
            case FIELD -> new Feature("class { field }", LoaderChange.CLASS_FIELDS);
            case STATIC_BLOCK -> new Feature("static { }", LoaderChange.STATIC_BLOCKS);
            default ->
                member.key() instanceof Expression.PrivateName
                        ? new Feature("#method()", LoaderChange.PRIVATE_METHODS)
                        : null;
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
