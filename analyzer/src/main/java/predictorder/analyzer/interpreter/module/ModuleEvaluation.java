package predictorder.analyzer.interpreter.module;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.AsyncFunction;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.interpreter.Stmt;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Reaction;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * Runs a module after those that it imports, and after their top-level awaits. A module that awaits delays its
 * importers but not its siblings. https://tc39.es/ecma262/#sec-moduleevaluation
 */
final class ModuleEvaluation {
    private enum Status {
        LINKED,
        EVALUATING,
        EVALUATING_ASYNC,
        EVALUATED
    }

    private static final int NOT_WAITING = 0;

    private final SourceModule module;
    private final List<ModuleEvaluation> waitingParents = new ArrayList<>();
    private Status status = Status.LINKED;
    private ModuleEvaluation cycleRoot = this;
    private @Nullable Value error;
    private @Nullable JsPromise completion;
    private int ancestorIndex;
    private int pendingDependencies;

    /** Its place among the modules that wait or await, which is the order that they run in when several can. */
    private int asyncOrder = NOT_WAITING;

    ModuleEvaluation(SourceModule module) {
        this.module = module;
    }

    boolean isUnderWay() {
        return status == Status.EVALUATING;
    }

    JsPromise start() {
        if (cycleRoot != this) {
            return cycleRoot.start();
        } else if (completion != null) {
            return completion;
        }
        JsPromise promise = new JsPromise(module.realm);
        completion = promise;
        Deque<ModuleEvaluation> stack = new ArrayDeque<>();
        try {
            visit(stack, 0);
            if (status == Status.EVALUATED) {
                promise.resolve(Undefined.VALUE);
            }
        } catch (Thrown thrown) {
            Value reason = module.frame.interpreter.caught(thrown);
            for (ModuleEvaluation unfinished : stack) {
                unfinished.status = Status.EVALUATED;
                unfinished.error = reason;
            }
            promise.reject(reason);
        }
        return promise;
    }

    /** InnerModuleEvaluation: a depth-first search that finds cycles as Tarjan's algorithm does. */
    private int visit(Deque<ModuleEvaluation> stack, int index) {
        if (error != null) {
            throw new Thrown(error);
        } else if (status != Status.LINKED) {
            return index;
        }
        status = Status.EVALUATING;
        ancestorIndex = index;
        stack.push(this);
        int nextIndex = index + 1;
        for (int request = 0; request < module.dependencies.size(); request++) {
            module.requestAt(request);
            if (module.dependencies.get(request) instanceof SourceModule required) {
                nextIndex = required.evaluation.visit(stack, nextIndex);
                dependOn(required.evaluation);
            } else {
                ((SyntheticModule) module.dependencies.get(request)).run();
            }
        }
        if (pendingDependencies > 0 || awaits()) {
            asyncOrder = ++module.frame.interpreter.asyncModules;
        }
        if (pendingDependencies == 0) {
            execute();
        } else {
            module.realm.run.log.note("language.module-waits", fileName());
        }
        if (ancestorIndex == index) {
            closeCycle(stack);
        }
        return nextIndex;
    }

    private void dependOn(ModuleEvaluation required) {
        ModuleEvaluation awaited = required.cycleRoot;
        if (required.status == Status.EVALUATING) {
            ancestorIndex = Math.min(ancestorIndex, required.ancestorIndex);
        } else if (awaited.error != null) {
            throw new Thrown(awaited.error);
        }
        if (awaited.asyncOrder != NOT_WAITING) {
            pendingDependencies++;
            awaited.waitingParents.add(this);
        }
    }

    private void closeCycle(Deque<ModuleEvaluation> stack) {
        ModuleEvaluation member;
        do {
            member = stack.pop();
            member.status = member.asyncOrder == NOT_WAITING ? Status.EVALUATED : Status.EVALUATING_ASYNC;
            member.cycleRoot = this;
        } while (member != this);
    }

    private boolean awaits() {
        return module.frame.function.code.async;
    }

    private String fileName() {
        return module.script().program().source().name();
    }

    private void execute() {
        Frame frame = module.frame;
        Stmt body = frame.function.code.compiled().body;
        if (!awaits()) {
            module.script().runBody(module.realm, () -> frame.interpreter.execute(frame, body));
            return;
        }
        JsPromise finished = AsyncFunction.start(frame, body);
        finished.subscribe(new Reaction(module.realm.run, "language.label-module-done") {
            @Override
            protected String waitingRule() {
                return "language.module-pending";
            }

            @Override
            protected void react(Value value, boolean rejected) {
                if (rejected) {
                    module.realm.run.site = finished.site();
                    fail(value);
                } else {
                    fulfil();
                }
            }
        });
    }

    /** AsyncModuleExecutionFulfilled. */
    private void fulfil() {
        if (status == Status.EVALUATED) {
            return;
        }
        succeed();
        NavigableMap<Integer, ModuleEvaluation> ready = new TreeMap<>();
        gatherReadyAncestors(ready);
        for (ModuleEvaluation parent : ready.values()) {
            if (parent.status != Status.EVALUATED) {
                parent.executeLate();
            }
        }
    }

    private void executeLate() {
        try {
            execute();
            if (!awaits()) {
                succeed();
            }
        } catch (Thrown thrown) {
            fail(module.frame.interpreter.caught(thrown));
        }
    }

    private void succeed() {
        status = Status.EVALUATED;
        asyncOrder = NOT_WAITING;
        if (completion != null) {
            completion.resolve(Undefined.VALUE);
        }
    }

    private void gatherReadyAncestors(Map<Integer, ModuleEvaluation> ready) {
        for (ModuleEvaluation parent : waitingParents) {
            if (parent.error == null && parent.cycleRoot.error == null && --parent.pendingDependencies == 0) {
                ready.put(parent.asyncOrder, parent);
                if (!parent.awaits()) {
                    parent.gatherReadyAncestors(ready);
                }
            }
        }
    }

    /** AsyncModuleExecutionRejected. */
    private void fail(Value reason) {
        if (status == Status.EVALUATED) {
            return;
        }
        status = Status.EVALUATED;
        asyncOrder = NOT_WAITING;
        error = reason;
        if (completion != null) {
            completion.reject(reason);
        }
        for (ModuleEvaluation parent : waitingParents) {
            parent.fail(reason);
        }
    }
}
