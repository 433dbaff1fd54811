package predictorder.analyzer.explain.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.explain.Narrator;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.EntryKind;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;

/** Merges the settings that agree into columns, and explains how each column differs from its nearest relative. */
public final class Comparer {
    /** Up to fifteen settings are explored, so each gets this share of the step budget. */
    private static final int BUDGET_SHARE = 4;

    private final Narrator narrator;
    private final List<SettingOrders> samples;
    private final List<List<SettingOrders>> columns = new ArrayList<>();

    private Comparer(List<SettingOrders> samples, Language language) {
        this.narrator = new Narrator(language);
        this.samples = samples;
        for (SettingOrders sample : samples) {
            int index = columnOf(sample);
            if (index == columns.size()) {
                columns.add(new ArrayList<>());
            }
            columns.get(index).add(sample);
        }
    }

    /** With no runtimes named, it takes every measured one that the code fits. */
    public static RuntimeComparison compare(Source source, Options given, List<JsRuntime> runtimes) {
        Options options = given.withTracedOrder(Options.TRACE_NONE)
                .withBudget(given.maxOrders(), Math.max(1, given.maxSteps() / BUDGET_SHARE));
        Sources sources = new Sources(source, options);
        ComparedSettings lineup =
                source.text().length() > Sources.LARGEST_FILE ? null : new ComparedSettings(sources, options, runtimes);
        if (lineup == null || lineup.samples.isEmpty()) {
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
        return new Comparer(lineup.samples, options.language()).writeUp(sources, lineup.leftOut);
    }

    private int columnOf(SettingOrders sample) {
        int index = 0;
        while (index < columns.size() && !columns.get(index).get(0).agreesWith(sample)) {
            index++;
        }
        return index;
    }

    private RuntimeComparison writeUp(Sources sources, Set<Phrase> leftOut) {
        List<RuntimeComparison.Column> shown = new ArrayList<>();
        List<RuntimeComparison.Difference> differences = new ArrayList<>();
        for (List<SettingOrders> column : columns) {
            SettingOrders newest = column.get(0);
            List<RuntimeComparison.Setting> settings = column.stream()
                    .map(sample -> new RuntimeComparison.Setting(sample.runtime(), sample.entry()))
                    .toList();
            shown.add(
                    new RuntimeComparison.Column(settings, Predictor.writeUp(newest.analysis(), newest.exploration())));
            SettingOrders relative = newest == samples.get(0) ? null : relativeOf(newest);
            Divergence fork = relative == null ? null : Divergence.between(newest, relative);
            if (relative != null && fork != null) {
                differences.add(explain(newest, relative, fork));
            }
        }
        boolean partial = columns.size() > 1 || samples.stream().anyMatch(SettingOrders::isPartial);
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
    private SettingOrders relativeOf(SettingOrders sample) {
        SettingOrders relative = samples.get(0);
        for (SettingOrders earlier : samples.subList(0, samples.indexOf(sample))) {
            if (earlier.runtime().equals(sample.runtime())) {
                return earlier;
            }
            if (earlier.runtime().isNode() == sample.runtime().isNode()) {
                relative = earlier;
            }
        }
        return relative;
    }

    private RuntimeComparison.Difference explain(SettingOrders sample, SettingOrders relative, Divergence fork) {
        Integer since = null;
        Phrase reason;
        if (sample.runtime().equals(relative.runtime())) {
            boolean ownIsModule = fork.own().sample().entry() == EntryKind.MODULE;
            reason = ChangedRule.betweenFormats(
                    ownIsModule ? fork.other() : fork.own(), ownIsModule ? fork.own() : fork.other(), fork.entry());
        } else if (sample.runtime().isNode()) {
            Divergence adjacent = narrow(fork);
            boolean ownIsOlder = majorOf(adjacent.own()) < majorOf(adjacent.other());
            Divergence.Branch newer = ownIsOlder ? adjacent.other() : adjacent.own();
            since = majorOf(newer);
            reason = ChangedRule.betweenMajors(ownIsOlder ? adjacent.own() : adjacent.other(), newer, adjacent.entry());
        } else {
            reason = ChangedRule.betweenHosts(fork);
        }
        Printed printed = fork.own().printedAt(fork.entry());
        Site at = printed != null ? printed.at() : null;
        return new RuntimeComparison.Difference(
                columnOf(sample),
                columnOf(relative),
                fork.entry(),
                Narrator.place(at),
                narrator.text(summarize(fork)),
                reason.key(),
                narrator.text(reason),
                since);
    }

    private static int majorOf(Divergence.Branch branch) {
        return branch.sample().runtime().major();
    }

    /** Walks through the majors between the two, up to the first on which the fork's own way is no longer possible. */
    private static Divergence narrow(Divergence fork) {
        List<String> witness = fork.witness();
        int direction = Integer.signum(majorOf(fork.other()) - majorOf(fork.own()));
        Divergence.Branch last = fork.own();
        for (int major = majorOf(last) + direction; major != majorOf(fork.other()); major += direction) {
            SettingOrders next = last.sample().onMajor(major);
            if (!next.canStartWith(witness)) {
                return Divergence.of(last, next);
            }
            last = new Divergence.Branch(next, next.closestTo(witness));
        }
        return Divergence.of(last, fork.other().sample());
    }

    private static Phrase summarize(Divergence fork) {
        boolean isOneOfSeveral = fork.own().sample().exploration().outcomes().size() > 1;
        return Phrase.of(
                isOneOfSeveral ? "compare.fork-possible" : "compare.fork",
                fork.entry() + 1,
                title(fork.own().sample(), fork.other().sample()),
                deed(fork.own(), fork.entry()),
                title(fork.other().sample(), fork.own().sample()),
                deed(fork.other(), fork.entry()));
    }

    private static Object title(SettingOrders sample, SettingOrders other) {
        if (!sample.runtime().equals(other.runtime())) {
            return sample.runtime().title();
        }
        return Phrase.of(
                sample.entry() == EntryKind.MODULE ? "compare.as-module" : "compare.as-commonjs",
                sample.runtime().title());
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
        return exitCode == null ? Phrase.of("compare.goes-idle") : Phrase.of("compare.exits", exitCode);
    }
}
