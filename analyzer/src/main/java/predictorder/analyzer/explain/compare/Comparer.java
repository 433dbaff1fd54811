package predictorder.analyzer.explain.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.explain.Helpers;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;

/** Merges the settings that agree into columns, and explains how each column differs from its nearest relative. */
public final class Comparer {
    /** Up to fifteen settings are explored, so each gets this share of the step budget. */
    private static final int BUDGET_SHARE = 4;

    private final Narrator narrator;
    private final List<SettingOrders> settings;
    private final List<List<SettingOrders>> columns = new ArrayList<>();

    private Comparer(List<SettingOrders> settings, Sources sources, Language language) {
        List<Outcome> outcomes = settings.stream()
                .flatMap(setting -> setting.exploration().outcomes().stream())
                .toList();
        this.narrator = new Narrator(language, Helpers.of(outcomes, sources.programs()));
        this.settings = settings;
        for (SettingOrders setting : settings) {
            int index = columnOf(setting);
            if (index == columns.size()) {
                columns.add(new ArrayList<>());
            }
            columns.get(index).add(setting);
        }
    }

    /** With no runtimes named, it takes every measured one that the code fits. */
    public static RuntimeComparison compare(Source source, Options given, List<JsRuntime> runtimes) {
        Options options = given.withTracedOrder(Options.TRACE_NONE)
                .withBudget(given.maxOrders(), Math.max(1, given.maxSteps() / BUDGET_SHARE));
        Sources sources = new Sources(source, options);
        ComparedSettings compared =
                source.text().length() > Sources.LARGEST_FILE ? null : new ComparedSettings(sources, options, runtimes);
        if (compared == null || compared.settings.isEmpty()) {
            JsRuntime first = runtimes.isEmpty() ? null : runtimes.get(0);
            Prediction refusal =
                    Predictor.explore(source, options.withRuntime(first)).prediction();
            return new RuntimeComparison(
                    source.name(),
                    RuntimeComparison.Verdict.REJECTED,
                    List.of(),
                    List.of(),
                    List.of(),
                    refusal.diagnostics(),
                    refusal.sources());
        }
        return new Comparer(compared.settings, sources, options.language()).writeUp(sources, compared.leftOut);
    }

    private int columnOf(SettingOrders setting) {
        int index = 0;
        while (index < columns.size() && !columns.get(index).get(0).agreesWith(setting)) {
            index++;
        }
        return index;
    }

    private RuntimeComparison writeUp(Sources sources, Set<Phrase> leftOut) {
        List<RuntimeComparison.Column> shown = new ArrayList<>();
        List<RuntimeComparison.Difference> differences = new ArrayList<>();
        for (List<SettingOrders> column : columns) {
            SettingOrders newest = column.get(0);
            List<RuntimeComparison.Setting> members = column.stream()
                    .map(setting -> new RuntimeComparison.Setting(setting.runtime(), setting.entry()))
                    .toList();
            shown.add(
                    new RuntimeComparison.Column(members, Predictor.writeUp(newest.analysis(), newest.exploration())));
            SettingOrders relative = newest == settings.get(0) ? null : relativeOf(newest);
            Divergence divergence = relative == null ? null : Divergence.between(newest, relative);
            if (relative != null && divergence != null) {
                differences.add(explain(newest, relative, divergence));
            }
        }
        boolean partial = columns.size() > 1 || settings.stream().anyMatch(SettingOrders::isPartial);
        RuntimeComparison.Verdict verdict = !differences.isEmpty()
                ? RuntimeComparison.Verdict.DIFFERENT
                : partial ? RuntimeComparison.Verdict.UNDECIDED : RuntimeComparison.Verdict.SAME;
        return new RuntimeComparison(
                sources.entry().name(),
                verdict,
                shown,
                differences,
                leftOut.stream().map(narrator::text).toList(),
                List.of(),
                sources.files());
    }

    /**
     * An earlier setting that differs from this one in a single respect: the module format, the version or the browser.
     * This one is the first of its column, so any earlier setting lies in another.
     */
    private SettingOrders relativeOf(SettingOrders setting) {
        SettingOrders relative = settings.get(0);
        for (SettingOrders earlier : settings.subList(0, settings.indexOf(setting))) {
            if (earlier.runtime().equals(setting.runtime())) {
                return earlier;
            }
            if (earlier.runtime().isNode() == setting.runtime().isNode()) {
                relative = earlier;
            }
        }
        return relative;
    }

    private RuntimeComparison.Difference explain(SettingOrders setting, SettingOrders relative, Divergence divergence) {
        Integer since = null;
        Phrase reason;
        if (setting.runtime().equals(relative.runtime())) {
            boolean ownIsModule = divergence.own().setting().entry() == EntryKind.MODULE;
            reason = ChangedRule.betweenFormats(
                    ownIsModule ? divergence.other() : divergence.own(),
                    ownIsModule ? divergence.own() : divergence.other(),
                    divergence.entry());
        } else if (setting.runtime().isNode()) {
            Divergence adjacent = narrow(divergence);
            boolean ownIsOlder = adjacent.other()
                    .setting()
                    .runtime()
                    .isNewerThan(adjacent.own().setting().runtime());
            Divergence.Branch newer = ownIsOlder ? adjacent.other() : adjacent.own();
            since = majorOf(newer);
            reason = ChangedRule.betweenMajors(ownIsOlder ? adjacent.own() : adjacent.other(), newer, adjacent.entry());
        } else {
            reason = ChangedRule.betweenHosts(divergence);
        }
        Printed printed = divergence.own().printedAt(divergence.entry());

        return new RuntimeComparison.Difference(
                columnOf(setting),
                columnOf(relative),
                divergence.entry(),
                printed == null ? null : narrator.placeOf(printed),
                narrator.text(summarize(divergence)),
                reason.key(),
                narrator.text(reason),
                since);
    }

    private static int majorOf(Divergence.Branch branch) {
        return branch.setting().runtime().major();
    }

    /** Walks through the majors between the two, up to the first that cannot print what the own branch does. */
    private static Divergence narrow(Divergence divergence) {
        List<String> witness = divergence.witness();
        int direction = Integer.signum(majorOf(divergence.other()) - majorOf(divergence.own()));
        Divergence.Branch last = divergence.own();
        for (int major = majorOf(last) + direction; major != majorOf(divergence.other()); major += direction) {
            SettingOrders next = last.setting().onMajor(major);
            if (!next.canStartWith(witness)) {
                return Divergence.of(last, next);
            }
            last = new Divergence.Branch(next, next.closestTo(witness));
        }
        return Divergence.of(last, divergence.other().setting());
    }

    private static Phrase summarize(Divergence divergence) {
        boolean isOneOfSeveral =
                divergence.own().setting().exploration().outcomes().size() > 1;
        return Phrase.of(
                isOneOfSeveral ? "compare.fork-possible" : "compare.fork",
                divergence.entry() + 1,
                title(divergence.own().setting(), divergence.other().setting()),
                deed(divergence.own(), divergence.entry()),
                title(divergence.other().setting(), divergence.own().setting()),
                deed(divergence.other(), divergence.entry()));
    }

    private static Object title(SettingOrders setting, SettingOrders other) {
        if (!setting.runtime().equals(other.runtime())) {
            return setting.runtime().title();
        }
        return Phrase.of(
                setting.entry() == EntryKind.MODULE ? "compare.as-module" : "compare.as-commonjs",
                setting.runtime().title());
    }

    private static Phrase deed(Divergence.Branch branch, int entry) {
        Printed printed = branch.printedAt(entry);
        Integer exitCode = branch.outcome().exitCode();
        if (printed != null) {
            return Phrase.of("compare.prints", Marks.excerpt(printed.text()));
        }
        if (branch.outcome().ending() == Ending.ENDLESS) {
            return Phrase.of("compare.never-ends");
        }
        return exitCode == null
                ? Phrase.of("compare.goes-idle")
                : Phrase.of("compare.exits", Order.shownExitCode(exitCode));
    }
}
