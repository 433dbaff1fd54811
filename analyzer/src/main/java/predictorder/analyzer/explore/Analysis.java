package predictorder.analyzer.explore;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.BrowserPlatform;
import predictorder.analyzer.explore.reduction.Plan;
import predictorder.analyzer.explore.state.StateWalker;
import predictorder.analyzer.explore.termination.Prover;
import predictorder.analyzer.explore.termination.Replayer;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Platform;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.NodePlatform;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.testing.project.RunnerChoice;
import predictorder.analyzer.testing.project.TestSetup;
import predictorder.analyzer.testing.runner.TestPlatform;
import predictorder.analyzer.value.Effect;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A program loaded on one runtime, whose runs can be listed, searched and replayed. It belongs to one thread. */
public final class Analysis implements Replayer {
    /** How far the textbook run is followed to learn which job prints which line. */
    private static final long STEPS_TO_LEARN = 500_000;

    final StateWalker walker = new StateWalker();
    final ReplacedBytes replacedBytes;
    final Prover prover = new Prover(this, walker);
    private final Sources sources;
    private final Options options;
    private final JsRuntime runtime;
    private final Platform platform;
    private @Nullable JsObject pristineGlobal;

    /** Throws {@link SyntaxProblem} if the entry file does not parse. The runtime of the options is not consulted. */
    public Analysis(Sources sources, Options options, JsRuntime runtime) {
        this.sources = sources;
        this.replacedBytes = new ReplacedBytes(sources);
        this.options = options;
        this.runtime = runtime;
        this.platform = load();
    }

    private Platform load() {
        if (runtime.isNode()) {
            TestSetup tests = RunnerChoice.of(sources);
            return tests != null
                    ? new TestPlatform(sources, options, runtime, tests)
                    : new NodePlatform(sources, options, runtime);
        }
        return new BrowserPlatform(sources, options);
    }

    public Sources sources() {
        return sources;
    }

    public Options options() {
        return options;
    }

    public JsRuntime runtime() {
        return runtime;
    }

    public Platform platform() {
        return platform;
    }

    /** Whether the program can use this name without declaring it. */
    public boolean hasGlobal(String name) {
        return pristineGlobal().has(JsString.of(name)) || platform.providesName(name);
    }

    /** The effect of the native at a path such as {@code console.log}, before the program has changed anything. */
    public Effect effectOf(List<String> path) {
        Value value = pristineGlobal();
        try {
            for (String name : path) {
                value = value instanceof JsObject holder ? holder.get(name) : Undefined.VALUE;
            }
        } catch (Stop | Thrown unreadable) {
            return Effect.ANY;
        }
        return value instanceof NativeFunction function ? function.effect() : Effect.ANY;
    }

    private JsObject pristineGlobal() {
        if (pristineGlobal == null) {
            pristineGlobal = platform.start(newRun(Choices.TEXTBOOK, Integer.MAX_VALUE, false))
                    .realm()
                    .global;
        }
        return pristineGlobal;
    }

    /** Lists the distinct orders within the budgets. The first comes with its events if it is to be traced. */
    public Exploration explore() {
        return explore(Search.Merging.WHEN_WORTHWHILE, OrderListing.Reducing.WHEN_WORTHWHILE);
    }

    Exploration explore(Search.Merging merging, OrderListing.Reducing reducing) {
        return new OrderListing(this, merging).list(reducing);
    }

    /** Looks for one output, without listing the others. */
    public SteeredResult seek(Steering steering) {
        Guide guide = new Guide(steering);
        guide.setLearning(true);
        Run lesson = newRun(Choices.TEXTBOOK, Math.min(options.maxSteps(), STEPS_TO_LEARN), false);
        new WatchedRun(this, lesson, null, guide).execute();
        guide.setLearning(false);
        Search search = new Search(this, guide, Search.Merging.WHEN_WORTHWHILE);
        while (search.hasMore()) {
            Outcome outcome = search.next(false);
            if (outcome != null && steering.accepts(outcome)) {
                return new SteeredResult(outcome, search.finish(), outcome.choices());
            }
        }
        return new SteeredResult(null, search.finish(), search.furthest());
    }

    /** A run that follows the plan as far as it can. Null if it was dropped. */
    public @Nullable Outcome follow(Plan plan) {
        WatchedRun watched = new WatchedRun(this, newRun(Choices.TEXTBOOK, options.maxSteps(), false), null, null);
        watched.follow(plan);
        return watched.execute();
    }

    /** The same run with its events. */
    public Outcome withEvents(Outcome outcome) {
        return outcome.events().isEmpty() ? replay(outcome.choices()) : outcome;
    }

    /** Runs the program under the choices of an earlier run, with events, taking the textbook option after them. */
    public Outcome replay(Choices choices) {
        Outcome outcome = new WatchedRun(this, newRun(choices, options.maxSteps(), true), null, null).execute();
        // A run that asks too often after a departure is dropped, and the textbook run never is.
        return outcome != null ? outcome : replay(Choices.TEXTBOOK);
    }

    /** Runs the program under the choices of an earlier run, and fills in the itinerary. Null if it was dropped. */
    public @Nullable Outcome replay(Choices choices, Itinerary itinerary) {
        Run run = newRun(choices, options.maxSteps(), true);
        run.itinerary = itinerary;
        return new WatchedRun(this, run, null, null).execute();
    }

    @Override
    public EventLoop start(Run run) {
        return platform.start(run);
    }

    @Override
    public Run newRun(Choices choices, long steps, boolean recording) {
        return new Run(options, runtime, choices, steps, recording);
    }
}
