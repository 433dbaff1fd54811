package predictorder.analyzer.interpreter;

import static predictorder.analyzer.run.state.NotCompared.Ground.ANALYSIS;
import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.CallStack;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Relay;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.grammar.syntax.Goal;

/** What the code of one realm shares while it runs: the stack of calls and the global scope. */
public final class Interpreter implements CallStack {
    /** About as many frames of a small function as fit on Node's stack. */
    private static final int DEEPEST_STACK = 10_000;

    private static final int CALLS_ON_STACK = Integer.getInteger(HeapCalls.PROPERTY, Integer.MAX_VALUE);

    public final Realm realm;
    public final transient Run run;
    public final transient Budget budget;

    @NotCompared(NotCompared.Ground.ANALYSIS)
    public final transient @Nullable AccessLog accesses;

    @NotCompared(NotCompared.Ground.ANALYSIS)
    public final transient @Nullable AccessObserver observer;

    public final GlobalScope globals;
    final FunctionPrototypes prototypes;

    @NotCompared(ANALYSIS)
    private transient @Nullable Set<Code> called;

    /** The latest in that set. Mostly one function is called over and over. */
    @NotCompared(ANALYSIS)
    private transient @Nullable Code lastCalled;

    /** Set while a long recursion is being shortened. */
    @NotCompared(ANALYSIS)
    public transient @Nullable CallShortcut shortcut;

    private final Map<Expr, JsArray> templates = new LinkedHashMap<>();

    @NotCompared(WITHIN_TASK)
    private transient @Nullable Frame top;

    @NotCompared(WITHIN_TASK)
    private transient int depth;

    /** How many of the budget's checkpoints have passed. A loop looks at itself when this has moved. */
    @NotCompared(ANALYSIS)
    public transient int checkpoints;

    /** The realm's own {@code eval}, once it has been made. */
    public @Nullable Value evalFunction;

    /** How many modules have begun to wait for a top-level await, which is the order that they continue in. */
    public int asyncModules;

    public Interpreter(Realm realm, FunctionPrototypes.FromText functionFromText) {
        this.realm = realm;
        this.run = realm.run;
        this.budget = run.budget;
        this.accesses = run.accesses;
        this.observer = run.observer();
        this.globals = new GlobalScope(realm);
        this.prototypes = new FunctionPrototypes(realm, functionFromText);
        run.callStack = this;
    }

    public JsObject asyncIteratorPrototype() {
        return prototypes.ofAsyncIterator();
    }

    /** The array of strings that each tagged template passes, which is the same one every time. */
    public Map<Expr, JsArray> templates() {
        return templates;
    }

    /** Whether further calls are to go on the heap. A shortcut needs each call on the stack. */
    boolean isStackFull() {
        return depth >= CALLS_ON_STACK && shortcut == null;
    }

    /** Puts a frame on the stack. Unless this throws, {@link #exit} must follow. */
    void enter(Frame frame) {
        if (depth == DEEPEST_STACK) {
            throw Thrown.rangeError("Maximum call stack size exceeded");
        }
        step();
        frame.startedAt = budget.spentAsDouble();
        Frame caller = top;
        if (caller != null) {
            caller.callsAt = run.site;
        }
        if (run.log.awaitsUserCode() && frame.function.code.packageName() == null) {
            run.log.enteredUserCode(frame.function.code.site);
        }
        frame.caller = caller;
        top = frame;
        depth++;
        if (frame.function.code.assignsShared && !run.changesLate() && frame.function.code.packageName() == null) {
            run.noteChange();
        }
        if (called != null && lastCalled != frame.function.code) {
            lastCalled = frame.function.code;
            called.add(lastCalled);
        }
        if (observer != null) {
            observer.entered(frame, frame.function.code.site, frame.canPause());
        }
    }

    /** Does the work, and returns the code of every function that it called. */
    public Set<Code> calledDuring(Runnable work) {
        Set<Code> outer = called;
        Set<Code> own = new HashSet<>();
        called = own;
        lastCalled = null;
        try {
            work.run();
        } finally {
            called = outer;
            if (outer != null) {
                outer.addAll(own);
            }
        }
        return own;
    }

    /** Pays for one call or one round of a loop. */
    public void step() {
        if (budget.tick()) {
            checkpoint();
        }
    }

    private void checkpoint() {
        checkpoints++;
        if (top != null && run.watcher instanceof CodeWatcher watcher) {
            watcher.checkCalls(top);
        }
    }

    void exit(Frame frame) {
        top = frame.caller;
        depth--;
        if (observer != null) {
            observer.left();
        }
    }

    /** Runs statements that do not suspend, and gives what they return. */
    public Value execute(Frame frame, Stmt body) {
        return shortcut == null ? executeInFull(frame, body) : shortcut.call(frame, () -> executeInFull(frame, body));
    }

    private Value executeInFull(Frame frame, Stmt body) {
        enter(frame);
        try {
            if (body instanceof Return only) {
                return only.value.eval(frame);
            }
            return body.exec(frame) == null ? Undefined.VALUE : frame.result;
        } catch (Thrown thrown) {
            throw located(thrown);
        } catch (Stop | ValueNeeded end) {
            keepEntrance();
            throw end;
        } finally {
            exit(frame);
        }
    }

    /** Notes where an exception comes from, before other code moves the run's site on. */
    Thrown located(Thrown thrown) {
        if (thrown.site == null) {
            thrown.site = run.here();
        }
        return thrown;
    }

    /** Notes which of the user's calls led to where the run stops, while the stack still shows it. */
    void keepEntrance() {
        run.site = run.here();
    }

    /** The value of an exception that is being caught. An error of the language is made where it was thrown. */
    public Value caught(Thrown thrown) {
        run.site = located(thrown).site;
        return thrown.value(realm);
    }

    @Override
    public List<String> names(int most) {
        List<String> names = new ArrayList<>();
        for (Frame frame = top; frame != null && names.size() < most; frame = frame.caller) {
            Code code = frame.function.code;
            if (code.packageName() != null && !run.options.showPackages()) {
                Frame caller = frame.caller;
                if (caller == null || caller.function.code.packageName() == null) {
                    names.add(0, "(" + code.packageName() + ")");
                }
            } else if (code.isFunction()) {
                names.add(0, code.label());
            }
        }
        return names;
    }

    @Override
    public Site.@Nullable Entrance entranceTo(Site inPackage) {
        return UserFrames.entrance(top, inPackage, run.jobSite);
    }

    @Override
    public @Nullable Relay relayTo(Site print) {
        return UserFrames.relay(top, print, run.jobSite);
    }

    @Override
    public List<Activation> activations(int most) {
        List<Activation> calls = new ArrayList<>();
        Code inner = null;
        for (Frame frame = top; frame != null && calls.size() < most; frame = frame.caller) {
            Code code = frame.function.code;
            boolean direct = inner == null || (!frame.callsOut && inner.isPlainlyCalled());
            calls.add(new Activation(code.unit.program().source(), code.is(Goal.COMMONJS), direct));
            inner = code;
        }
        return calls;
    }

    @Override
    public boolean mayCatch() {
        for (Frame frame = top; frame != null; frame = frame.caller) {
            Code code = frame.function.code;
            if (frame.canPause() || (frame != top && frame.callsOut) || code.hasTry()) {
                return true;
            } else if (frame.caller == null) {
                return !code.is(Goal.COMMONJS);
            }
        }
        return true;
    }

    /** Notes whether the innermost frame has reached the next one through native code. */
    void noteCallingOut(boolean isSo) {
        if (top != null) {
            top.callsOut = isSo;
        }
    }
}
