package predictorder.analyzer.testing.runner;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Platform;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.NodePlatform;
import predictorder.analyzer.node.modules.Toolchain;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.project.TestSetup;

/** Node with a test file loaded into its runner. */
public final class TestPlatform implements Platform {
    private final NodePlatform node;
    private final TestSetup setup;
    private final Set<TestId> leftOut = new LinkedHashSet<>();
    private boolean isJudging;
    private @Nullable TestId focus;

    /** Throws {@link SyntaxProblem} if the file does not parse. */
    public TestPlatform(Sources sources, Options options, JsRuntime runtime, TestSetup setup) {
        this.setup = setup;
        this.node = new NodePlatform(
                sources,
                options,
                runtime,
                switch (setup.runner()) {
                    case NODE, MOCHA -> setup.usesTsc() ? Toolchain.TS_NODE : Toolchain.NODE;
                    case JEST -> setup.usesTsc() ? Toolchain.TS_JEST : Toolchain.JEST;
                    case VITEST -> Toolchain.VITE;
                });
    }

    public Runner runner() {
        return setup.runner();
    }

    /** From here on, runs are for verdicts and not for their output. They end as soon as no verdict can come of them. */
    public void beginJudging() {
        isJudging = true;
    }

    boolean isJudging() {
        return isJudging;
    }

    /** The tests and suites that runs pass over. Adding one changes what choices mean from that test on. */
    public Set<TestId> leftOut() {
        return leftOut;
    }

    /** Makes runs end with this test, and show the values in its failure. Null undoes that. */
    public void focusOn(@Nullable TestId test) {
        focus = test;
    }

    boolean isFocus(TestId test) {
        return test.equals(focus);
    }

    /** The log of a run that this platform has started. */
    public static TestLog logOf(EventLoop loop) {
        return Objects.requireNonNull(loop.realm().findPart(TestSession.class)).log;
    }

    @Override
    public EventLoop start(Run run) {
        return node.start(run, (loop, process) -> {
            TestSession session = new TestSession(loop, this, setup);
            loop.realm().addPart(TestSession.class, session);
            return new TestProgram(session, process);
        });
    }

    @Override
    public EntryKind entry() {
        return node.entry();
    }

    @Override
    public boolean providesName(String name) {
        return node.providesName(name) || setup.globals().contains(name);
    }
}
