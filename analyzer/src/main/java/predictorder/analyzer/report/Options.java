package predictorder.analyzer.report;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to assume and how far to search.
 *
 * @param runtime null to detect it from the program
 * @param entry {@link EntryKind#COMMONJS} or {@link EntryKind#MODULE} to override what the runtime would decide
 * @param tracedOrder the order to explain step by step, from 1; or {@link #TRACE_NONE} or {@link #TRACE_ALL}
 * @param showPackages whether traces keep every step inside packages, at its place there
 * @param maxSteps the work allowed for all runs together
 * @param slowdown a factor on every timing allowance
 * @param clicks selectors of the elements that a user clicks after load, in order
 * @param root the only folder that source is read from; null for the nearest one with a package.json
 */
public record Options(
        @Nullable JsRuntime runtime,
        @Nullable EntryKind entry,
        int tracedOrder,
        boolean showPackages,
        Language language,
        int maxOrders,
        long maxSteps,
        double slowdown,
        List<String> clicks,
        boolean assumeDefined,
        @Nullable Path root,
        Launch launch) {
    public static final int TRACE_NONE = 0;
    public static final int TRACE_ALL = -1;
    public static final Options DEFAULTS =
            new Options(null, null, 1, false, Language.EN, 24, 30_000_000, 1, List.of(), false, null, Launch.UNKNOWN);

    public Options withRuntime(@Nullable JsRuntime value) {
        Draft draft = new Draft(this);
        draft.runtime = value;
        return draft.toOptions();
    }

    public Options withEntry(@Nullable EntryKind value) {
        Draft draft = new Draft(this);
        draft.entry = value;
        return draft.toOptions();
    }

    public Options withTracedOrder(int value) {
        Draft draft = new Draft(this);
        draft.tracedOrder = value;
        return draft.toOptions();
    }

    public Options withLanguage(Language value) {
        Draft draft = new Draft(this);
        draft.language = value;
        return draft.toOptions();
    }

    public Options withBudget(int orders, long steps) {
        Draft draft = new Draft(this);
        draft.maxOrders = orders;
        draft.maxSteps = steps;
        return draft.toOptions();
    }

    public Options withSlowdown(double value) {
        Draft draft = new Draft(this);
        draft.slowdown = value;
        return draft.toOptions();
    }

    public Options withRoot(@Nullable Path value) {
        Draft draft = new Draft(this);
        draft.root = value;
        return draft.toOptions();
    }

    public Options withLaunch(Launch value) {
        Draft draft = new Draft(this);
        draft.launch = value;
        return draft.toOptions();
    }

    /** A copy in which single components can be changed. */
    private static final class Draft {
        @Nullable
        JsRuntime runtime;

        @Nullable
        EntryKind entry;

        int tracedOrder;
        boolean showPackages;
        Language language;
        int maxOrders;
        long maxSteps;
        double slowdown;
        List<String> clicks;
        boolean assumeDefined;

        @Nullable
        Path root;

        Launch launch;

        Draft(Options from) {
            runtime = from.runtime;
            entry = from.entry;
            tracedOrder = from.tracedOrder;
            showPackages = from.showPackages;
            language = from.language;
            maxOrders = from.maxOrders;
            maxSteps = from.maxSteps;
            slowdown = from.slowdown;
            clicks = from.clicks;
            assumeDefined = from.assumeDefined;
            root = from.root;
            launch = from.launch;
        }

        Options toOptions() {
            return new Options(
                    runtime,
                    entry,
                    tracedOrder,
                    showPackages,
                    language,
                    maxOrders,
                    maxSteps,
                    slowdown,
                    clicks,
                    assumeDefined,
                    root,
                    launch);
        }
    }
}
