package predictorder.analyzer.testing.runner;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.testing.kit.RunningTest;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A test or a suite. It is an object only so that an async context can hold it. */
final class TestNode extends JsObject {
    final @Nullable TestNode parent;
    final TestId id;
    final boolean isSuite;
    final @Nullable Site site;
    final List<TestNode> children = new ArrayList<>();
    private final List<Hook> hooks = new ArrayList<>();

    Value function = Undefined.VALUE;

    /** The row of a table, which the function gets in place of its usual arguments. */
    @Nullable
    List<Value> row;

    final Set<Mark> marks = new LinkedHashSet<>();

    /** In milliseconds. Zero is no limit, and a negative one leaves it to the runner. */
    long timeout = -1;

    boolean retries;

    /** Whether it has called {@code t.skip()} of node:test, after which it runs on. */
    boolean skippedItself;

    /** How many children may run at once, where the runner leaves that to their parent. */
    int concurrency = 1;

    /** What the function gets as {@code this} or as its argument; made on first use. */
    @Nullable
    JsObject context;

    // What follows changes while it runs, and is cleared when it ends so that runs can merge.
    State state = State.WAITING;
    int childrenStarted;
    int childrenRunning;
    int hooksRunning;
    boolean acceptsChildren;

    @Nullable
    Runnable whenIdle;

    TestLog.@Nullable Failure failure;
    TestLog.@Nullable Failure subtestFailure;

    @Nullable
    TestStep step;

    /** The promise of an async suite function, or that for the end of a test of node:test. */
    @Nullable
    JsPromise building;

    @Nullable
    JsPromise end;

    @Nullable
    JsObject abortController;

    @Nullable
    JsObject mockTracker;

    @Nullable
    RunningTest checks;

    int plan = -1;
    int assertions;

    enum State {
        WAITING,
        RUNNING,
        ENDED
    }

    enum Mark {
        SKIP,
        ONLY,
        TODO,
        CONCURRENT,
        SEQUENTIAL,
        FAILING,
        /** The row is one argument, and the context follows it. */
        WHOLE_ROW,
        /** Mocha gives up on a suite in which a hook has failed. */
        ABANDONED
    }

    enum Phase {
        BEFORE_ALL,
        BEFORE_EACH,
        AFTER_EACH,
        AFTER_ALL,
        /** What a hook of Vitest returned. */
        CLEANUP,
        FINISHED,
        FAILED
    }

    record Hook(
            Phase phase,
            Value function,
            long timeout,
            @Nullable Site site) {}

    TestNode(@Nullable TestNode parent, String title, boolean isSuite, @Nullable Site site) {
        super(null);
        this.parent = parent;
        this.isSuite = isSuite;
        this.site = site;
        this.id = parent == null ? TestId.FILE : new TestId(parent.id, title, parent.countTitled(title));
    }

    private int countTitled(String title) {
        int count = 0;
        for (TestNode child : children) {
            count += child.id.title().equals(title) ? 1 : 0;
        }
        return count;
    }

    void add(Hook hook) {
        hooks.add(hook);
    }

    List<Hook> hooks(Phase phase) {
        List<Hook> found = new ArrayList<>(hooks);
        found.removeIf(hook -> hook.phase != phase);
        return found;
    }

    void dropHooks() {
        hooks.clear();
    }

    boolean has(Mark mark) {
        return marks.contains(mark);
    }

    boolean inherits(Mark mark) {
        return has(mark) || (parent != null && parent.inherits(mark));
    }

    boolean contains(Mark mark) {
        for (TestNode child : children) {
            if (child.has(mark) || child.contains(mark)) {
                return true;
            }
        }
        return false;
    }

    /** The suites and tests around it, outermost first. */
    List<TestNode> ancestors() {
        List<TestNode> all = new ArrayList<>();
        for (TestNode outer = parent; outer != null; outer = outer.parent) {
            all.add(0, outer);
        }
        return all;
    }

    /** The tests in it at any depth, or itself if it is one. */
    List<TestNode> tests() {
        if (!isSuite) {
            return List.of(this);
        }
        List<TestNode> all = new ArrayList<>();
        children.forEach(child -> all.addAll(child.tests()));
        return all;
    }

    /** The first failure counts. */
    void fail(TestLog.Failure cause) {
        failure = failure == null ? cause : failure;
    }
}
