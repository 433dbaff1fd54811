package predictorder.analyzer.explain.findings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explore.HostHints;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.run.log.Fact;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Expression.Identifier;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Operator;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** The program fails on a name that nothing declares. The run stops at the first, so the source gives the rest. */
final class UndeclaredNames {
    static final String CODE = "undeclared-name";
    /** Names that snippets use as if their {@code require} went without saying. */
    private static final Map<String, String> MODULE_OF_NAME = Map.ofEntries(
            Map.entry("fs", "fs"),
            Map.entry("path", "path"),
            Map.entry("util", "util"),
            Map.entry("http", "http"),
            Map.entry("net", "net"),
            Map.entry("zlib", "zlib"),
            Map.entry("assert", "assert"),
            Map.entry("events", "events"),
            Map.entry("stream", "stream"),
            Map.entry("EventEmitter", "events"));

    private UndeclaredNames() {}

    static void find(Findings findings) {
        ExploredProgram explored = findings.explored;
        List<Fact> failures = explored.factsOfSource("undeclared");
        if (failures.isEmpty()) {
            return;
        }
        Map<String, @Nullable Site> names = new LinkedHashMap<>();
        for (Fact failure : failures) {
            names.putIfAbsent(failure.subject(), failure.at());
        }
        addUndeclared(explored, names);
        List<String> quoted = new ArrayList<>(names.keySet());
        String key = names.size() == 1 ? "finding.undeclared" : "finding.undeclared-several";
        Phrase message = Phrase.of(key, String.join(", ", quoted), remedy(names.keySet(), explored.prediction()));
        findings.warn(CODE, message, Narrator.place(names.get(failures.get(0).subject())));
    }

    /** Leaves out what the program assigns or only asks the type of, and what another script of the page declares. */
    private static void addUndeclared(ExploredProgram explored, Map<String, @Nullable Site> names) {
        Set<String> provided = new HashSet<>(Program.COMMONJS_PARAMETERS);
        Map<String, Site> free = new LinkedHashMap<>();
        for (ScriptOutline outline : explored.outlines()) {
            Script script = explored.analysis().sources().scriptOf(outline.program());
            for (Identifier use : script.freeNames()) {
                Syntax parent = outline.parentOf(use);
                boolean isAssigned = parent instanceof Expression.Assignment assignment
                        && assignment.target() == use
                        && assignment.operator() == null;
                if (isAssigned || (parent instanceof Expression.Unary unary && unary.operator() == Operator.TYPEOF)) {
                    provided.add(use.name());
                }
                free.putIfAbsent(use.name(), outline.siteOf(use));
            }
            if (outline.program().goal() == Goal.SCRIPT) {
                provided.addAll(topLevelNames(outline.program()));
            }
        }
        for (Map.Entry<String, Site> use : free.entrySet()) {
            boolean exists =
                    provided.contains(use.getKey()) || explored.analysis().hasGlobal(use.getKey());
            if (names.containsKey(use.getKey()) || !exists) {
                names.put(use.getKey(), use.getValue());
            }
        }
    }

    private static List<String> topLevelNames(Program script) {
        List<String> names = new ArrayList<>();
        for (Statement statement : script.body()) {
            if (statement instanceof Statement.FunctionDeclaration function) {
                names.add(function.name().name());
            } else if (statement instanceof Statement.Declaration declaration) {
                Tree.boundNames(declaration.target()).forEach(name -> names.add(name.name()));
            }
        }
        return names;
    }

    private static Phrase remedy(Set<String> names, Prediction prediction) {
        boolean onNode = prediction.runtime().isNode();
        for (String name : names) {
            if (onNode && prediction.entry() == EntryKind.MODULE && Program.COMMONJS_PARAMETERS.contains(name)) {
                return Phrase.of("finding.remedy-commonjs", name);
            }
            if (onNode ? HostHints.BROWSER_NAMES.contains(name) : HostHints.NODE_NAMES.contains(name)) {
                return Phrase.of(onNode ? "finding.remedy-browser" : "finding.remedy-node", name);
            }
        }
        StringJoiner statements = new StringJoiner(" ");
        for (String name : names) {
            String module = MODULE_OF_NAME.get(name);
            if (module != null && onNode) {
                statements.add(
                        prediction.entry() == EntryKind.MODULE
                                ? "import " + name + " from '" + module + "';"
                                : "const " + name + " = require('" + module + "');");
            }
        }
        return statements.length() > 0
                ? Phrase.of("finding.remedy-require", statements.toString())
                : Phrase.of("finding.remedy-assume");
    }
}
