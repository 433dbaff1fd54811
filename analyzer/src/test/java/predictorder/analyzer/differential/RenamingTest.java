package predictorder.analyzer.differential;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.grammar.scope.Binding;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Renaming a program's variables changes nothing that is said about it. {@code -Dprograms} sets how many are tried. */
class RenamingTest {
    private static final long PROGRAMS = Long.getLong("programs", 40);

    /** Names that could be mistaken for what the hosts provide. */
    private static final List<String> MISLEADING = List.of(
            "log",
            "reject",
            "resolve",
            "exit",
            "clearInterval",
            "close",
            "alert",
            "then",
            "on",
            "emit",
            "awaited",
            "fetch",
            "window",
            "document",
            "setInterval",
            "nextTick",
            "click",
            "random",
            "time",
            "error",
            "stop");

    /** The generated programs are healthy, so each gets one of these, to have findings and other endings. */
    private static final List<String> FLAWS = List.of(
            "",
            "const never = new Promise(() => {}); never.then(() => console.log('stuck'));",
            "const shout = () => console.log('early'); Promise.resolve().then(shout());",
            "const make = () => () => console.log('made'); Promise.resolve().then(make());",
            "{ const show = () => console.log('inner'); } { const show = () => 1; new Promise(() => {}).then(show); }",
            "setTimeout(() => { let n = 0; const beat = () => { n++; }; setInterval(beat, 500); }, 2000);",
            "setTimeout(() => { let i = 1; const curve = (v) => Math.log(v); while (curve(i) < 5) i++; }, 2000);",
            "const bus = new (require('events'))(); bus.emit('go'); bus.on('go', () => console.log('went'));",
            "const quit = () => process.exit(); setTimeout(quit, 2000); setTimeout(() => console.log('cut'), 3000);");

    @Test
    void renamingChangesNoVerdictEndingOrFinding() {
        Set<String> findingsSeen = new HashSet<>();
        for (long seed = 1; seed <= PROGRAMS; seed++) {
            Source generated = RandomPrograms.generate(seed).source();
            String flaw = FLAWS.get((int) (seed % FLAWS.size()));
            Source source = Source.of(generated.name(), generated.text() + "\n{ " + flaw + " }");
            Source renamed = Source.of(source.name(), rename(source, new Random(seed)));
            assertNotEquals(source.text(), renamed.text());
            List<String> claims = claimsAbout(source);
            assertEquals(claims, claimsAbout(renamed), "seed " + seed + ":\n" + renamed.text());
            claims.forEach(claim -> findingsSeen.add(claim.split(" ", 2)[0]));
        }
        assertTrue(
                findingsSeen.containsAll(Set.of("never-prints", "called-not-passed", "emitted-too-early", "ENDLESS")),
                findingsSeen::toString);
    }

    private static List<String> claimsAbout(Source source) {
        EditorReport report = Analyzer.forEditor(source, Options.DEFAULTS.withTracedOrder(Options.TRACE_NONE));
        Prediction prediction = report.prediction();
        List<String> claims = new ArrayList<>(
                List.of(prediction.verdict() + " on " + prediction.runtime().id()));
        prediction
                .orders()
                .forEach(order -> claims.add(order.end() + " " + order.exitCode() + " "
                        + order.output().size()));
        prediction
                .diagnostics()
                .forEach(found -> claims.add(found.code() + " "
                        + (found.at() == null ? 0 : found.at().line())));
        report.silentCalls().forEach(call -> claims.add("silent " + call.at().line()));
        return claims;
    }

    /** Gives each variable a name of its own, a misleading one while those that the program does not use last. */
    private static String rename(Source source, Random random) {
        Sources sources = new Sources(source, Options.DEFAULTS);
        Program program = sources.parse(sources.entry(), source.name().endsWith(".mjs") ? Goal.MODULE : Goal.COMMONJS);
        Scopes scopes = Scopes.of(program);
        List<String> unused = new ArrayList<>(MISLEADING);
        scopes.freeNames().forEach(free -> unused.remove(free.name()));
        NavigableMap<Integer, Expression.Identifier> uses = new TreeMap<>();
        Set<Binding> variables = new LinkedHashSet<>();
        Set<Integer> propertyNames = new HashSet<>();
        for (Syntax node : Tree.descendants(program)) {
            if (node instanceof Expression.Identifier use && scopes.bindingOf(use) != null) {
                uses.put(use.start(), use);
            } else if (node instanceof Expression.StringLiteral key) {
                propertyNames.add(key.start());
            }
        }
        uses.values().forEach(use -> variables.add(scopes.bindingOf(use)));
        // The name of a class is printed with its instances, and the others are not the program's to choose.
        variables.removeIf(variable -> Character.isUpperCase(variable.name().charAt(0))
                || variable.kind() == Binding.Kind.IMPLICIT
                || Program.COMMONJS_PARAMETERS.contains(variable.name()));
        List<Binding> shuffled = new ArrayList<>(variables);
        // The last few, those of the flaw, always get misleading names.
        Collections.shuffle(shuffled.subList(0, Math.max(0, shuffled.size() - 3)), random);
        Collections.reverse(shuffled);
        Collections.shuffle(unused, random);
        Map<Binding, String> names = new HashMap<>();
        shuffled.forEach(variable ->
                names.put(variable, names.size() < unused.size() ? unused.get(names.size()) : "v" + names.size()));

        StringBuilder text = new StringBuilder(source.text());
        for (Expression.Identifier use : uses.descendingMap().values()) {
            String name = names.get(scopes.bindingOf(use));
            if (name != null) {
                boolean isShorthand = propertyNames.contains(use.start());
                text.replace(use.start(), use.end(), isShorthand ? use.name() + ": " + name : name);
            }
        }
        return text.toString();
    }
}
