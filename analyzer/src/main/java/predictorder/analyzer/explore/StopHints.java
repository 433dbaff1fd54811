package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Statement;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** What the source alone says about going on for ever. It errs towards saying that a program can stop. */
final class StopHints {
    private static final Set<String> STOPPERS = Set.of(
            "clearInterval",
            "clearTimeout",
            "clearImmediate",
            "cancelAnimationFrame",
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
            "signal",
            "return");
    private static final Set<String> SCHEDULERS =
            Set.of("setTimeout", "setImmediate", "requestAnimationFrame", "queueMicrotask", "nextTick");

    private final Sources sources;
    private final List<Site> selfSchedulingCalls = new ArrayList<>();
    private int programsSeen;
    private boolean canStop;
    private long largestCount;

    StopHints(Sources sources) {
        this.sources = sources;
    }

    /** Whether the source has anything that could cancel a timer or end the program. */
    boolean canStop() {
        scanNewPrograms();
        return canStop;
    }

    /** The largest number that the source spells, up to five digits. A counter that reaches it may select other code. */
    long largestCount() {
        scanNewPrograms();
        return largestCount;
    }

    /** Whether the job is a function that always schedules itself again. */
    boolean schedulesItself(Job job) {
        scanNewPrograms();
        Site site = job.site();
        for (Site call : selfSchedulingCalls) {
            if (site != null && site.file() == call.file() && site.end() == call.end()) {
                return true;
            }
        }
        return false;
    }

    private void scanNewPrograms() {
        List<Program> programs = new ArrayList<>(sources.programs());
        for (Program program : programs.subList(programsSeen, programs.size())) {
            for (Matcher count = Pattern.compile("(?<!\\d)\\d{1,5}(?!\\d)")
                            .matcher(program.source().text());
                    count.find(); ) {
                largestCount = Math.max(largestCount, Long.parseLong(count.group()));
            }
            List<Syntax> nodes = Tree.descendants(program);
            Set<String> reassigned = new HashSet<>();
            for (Syntax node : nodes) {
                canStop |= isStopper(node);
                if (node instanceof Expression.Assignment assignment) {
                    Tree.boundNames(assignment.target()).forEach(name -> reassigned.add(name.name()));
                }
            }
            for (Syntax node : nodes) {
                findSelfScheduling(program, node, reassigned);
            }
        }
        programsSeen = programs.size();
    }

    private static boolean isStopper(Syntax node) {
        if (node instanceof Expression.StringLiteral literal) {
            return STOPPERS.contains(literal.value());
        } else if (node instanceof Expression.New made) {
            return nameOf(made.callee()).endsWith("Error");
        } else if (node instanceof Statement.ForEach loop) {
            // Leaving such a loop closes its iterator, which may be an interval of timers/promises.
            return loop.iteration() == Statement.Iteration.AWAITED_VALUES;
        }
        return node instanceof Statement.Throw || STOPPERS.contains(nameOf(node));
    }

    private void findSelfScheduling(Program program, Syntax node, Set<String> reassigned) {
        if (node instanceof Statement.FunctionDeclaration declared) {
            findSelfScheduling(program, declared.name(), declared.function(), reassigned);
        } else if (node instanceof Statement.Declaration declared
                && declared.value() instanceof Expression.FunctionLiteral function) {
            findSelfScheduling(program, declared.target(), function, reassigned);
        } else if (node instanceof Expression.FunctionLiteral function && function.name() != null) {
            findSelfScheduling(program, function.name(), function, reassigned);
        }
    }

    private void findSelfScheduling(
            Program program, Syntax name, Expression.FunctionLiteral function, Set<String> reassigned) {
        if (function.async()
                || function.generator()
                || !(name instanceof Expression.Identifier own)
                || reassigned.contains(own.name())) {
            return;
        }
        for (Expression.Call call : certainCalls(function)) {
            if (SCHEDULERS.contains(nameOf(call.callee()))
                    && !call.arguments().isEmpty()
                    && surelyRuns(call.arguments().get(0), own.name())) {
                selfSchedulingCalls.add(new Site(program.source(), call.start(), call.end()));
            }
        }
    }

    private static boolean surelyRuns(Expression callback, String name) {
        if (callback instanceof Expression.FunctionLiteral wrapper && !wrapper.async() && !wrapper.generator()) {
            return certainCalls(wrapper).stream().anyMatch(call -> surelyRuns(call.callee(), name));
        }
        return callback instanceof Expression.Identifier identifier
                && identifier.name().equals(name);
    }

    /** The calls that are statements of the function's own body, up to the first statement that could return. */
    private static List<Expression.Call> certainCalls(Expression.FunctionLiteral function) {
        List<Expression.Call> calls = new ArrayList<>();
        for (Statement statement : function.body()) {
            if (statement instanceof Statement.ExpressionStatement plain) {
                addIfCall(plain.expression(), calls);
            } else if (statement instanceof Statement.Return last) {
                addIfCall(last.value(), calls);
                break;
            } else if (Tree.descendants(statement).stream().anyMatch(Statement.Return.class::isInstance)) {
                break;
            }
        }
        return calls;
    }

    private static void addIfCall(@Nullable Expression expression, List<Expression.Call> calls) {
        if (expression instanceof Expression.Call call) {
            calls.add(call);
        }
    }

    private static String nameOf(Syntax node) {
        if (node instanceof Expression.Identifier identifier) {
            return identifier.name();
        }
        return node instanceof Expression.Member member ? member.name() : "";
    }
}
