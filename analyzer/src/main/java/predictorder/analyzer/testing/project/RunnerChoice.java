package predictorder.analyzer.testing.project;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Phrase;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.ModuleEntries;
import predictorder.grammar.syntax.Program;

/**
 * Tells which runner a file is for. An import of a runner settles it. A file that relies on globals belongs to the one
 * runner of its project that offers them all, and among several to the one whose patterns take in the file.
 */
public final class RunnerChoice {
    private static final List<String> DECLARING = List.of("describe", "context", "it", "specify", "test", "suite");

    private RunnerChoice() {}

    /** Null for a file that neither imports a runner nor uses a runner's globals. */
    public static @Nullable TestSetup of(Sources sources) {
        String text = sources.entry().text();
        boolean mayDeclareTests = text.contains("test")
                || text.contains("describe")
                || text.contains("suite(")
                || text.contains("mocha")
                || text.contains("it(")
                || text.contains("it.")
                || text.contains("@jest/")
                || text.contains("specify");
        List<Goal> goals = sources.entry().hasModuleExtension()
                ? List.of(Goal.MODULE, Goal.COMMONJS)
                : List.of(Goal.COMMONJS, Goal.MODULE);
        Program program = mayDeclareTests ? sources.parseEntryAsAny(goals) : null;
        if (program == null) {
            return null;
        }
        Set<String> free = new HashSet<>();
        Set<String> imported = new HashSet<>();
        boolean callsDeclaration = false;
        Set<String> telling = globalsOfRunners();
        telling.addAll(DECLARING);
        telling.add("require");
        for (Expression.Identifier name : sources.scriptOf(program).freeNames(telling::contains)) {
            free.add(name.name());
            String quoted = quotedArgument(text, name.end());
            if (name.name().equals("require") && quoted != null) {
                imported.add(quoted);
            }
            callsDeclaration |= DECLARING.contains(name.name()) && isCalledWithMore(text, name.end());
        }
        for (ModuleEntries.Request request : program.module().requests()) {
            imported.add(request.specifier());
        }
        for (Runner runner : Runner.values()) {
            // Mocha's module is also a library, for programs that run tests themselves.
            if (imported.contains(runner.specifier()) && !(runner == Runner.MOCHA && text.contains("new Mocha"))) {
                return new TestProject(sources).setupFor(runner);
            }
        }
        return callsDeclaration ? byGlobals(new TestProject(sources), free) : null;
    }

    private static Set<String> globalsOfRunners() {
        Set<String> globals = new HashSet<>();
        for (Runner runner : Runner.values()) {
            globals.addAll(runner.globals());
        }
        return globals;
    }

    private static @Nullable TestSetup byGlobals(TestProject project, Set<String> free) {
        Set<String> needed = globalsOfRunners();
        needed.retainAll(free);
        List<TestSetup> declared = new ArrayList<>();
        for (Runner runner : List.of(Runner.MOCHA, Runner.JEST, Runner.VITEST)) {
            TestSetup setup = project.declares(runner) ? project.setupFor(runner) : null;
            if (setup != null && setup.hasGlobals()) {
                declared.add(setup);
            }
        }
        if (declared.size() > 1) {
            declared.removeIf(setup -> !setup.globals().containsAll(needed));
        }
        if (declared.size() > 1) {
            declared.removeIf(setup -> !project.takesInEntry(setup.runner()));
        }
        if (declared.size() == 1) {
            return declared.get(0);
        }
        // A lone call of an undeclared test() is an ordinary mistake in an ordinary program.
        if (needed.size() == 1 && Set.of("test", "context", "suite").containsAll(needed)) {
            return null;
        }
        // The tests can still be listed and followed, on a guess that leaves each of them undecided.
        Runner likely =
                Runner.MOCHA.globals().containsAll(needed) || needed.contains("before") ? Runner.MOCHA : Runner.JEST;
        return new TestSetup(
                likely,
                0,
                likely.testTimeout,
                likely.hookTimeout,
                List.of(),
                Set.of(),
                List.of(Phrase.of("tests.guess-runner", likely.id)));
    }

    private static boolean isCalledWithMore(String text, int end) {
        return text.startsWith(".", end) || (text.startsWith("(", end) && !text.startsWith("()", end));
    }

    /** The x of {@code ('x')} at this offset. */
    private static @Nullable String quotedArgument(String text, int start) {
        if (start + 2 >= text.length() || text.charAt(start) != '(' || "'\"`".indexOf(text.charAt(start + 1)) < 0) {
            return null;
        }
        int end = text.indexOf(text.charAt(start + 1), start + 2);
        return end < 0 ? null : text.substring(start + 2, end);
    }
}
