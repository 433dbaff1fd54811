package predictorder.analyzer.explain.findings;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.HostDependence;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Printed;
import predictorder.grammar.syntax.SourceFile;

/** No runtime was named, the code fits both hosts, and the one that was not chosen orders it or ends otherwise. */
final class OtherHost {
    private OtherHost() {}

    static void find(Findings findings) {
        ExploredProgram explored = findings.explored;
        JsRuntime host = explored.otherHost();
        if (host == null
                || explored.certainty().isPartial()
                || explored.isFragment()
                || !HostDependence.mayOrderDifferently(explored)) {
            return;
        }
        Options options = explored.analysis().options().withRuntime(host).withTracedOrder(Options.TRACE_NONE);
        SourceFile entry = explored.analysis().sources().entry();
        ExploredProgram other =
                Predictor.explore(new Source(entry, null), options.withBudget(2, options.maxSteps() / 10 + 1));
        if (other.isRejected() || other.isFragment() || other.certainty().isPartial()) {
            return;
        }
        Phrase difference =
                difference(explored.outcomes().get(0), other.outcomes().get(0), host);
        if (difference == null
                && explored.outcomes().size() > 1
                && other.prediction().verdict() == Prediction.Verdict.ONE_ORDER) {
            difference = Phrase.of("finding.host-one-order", host.title());
        }
        if (difference != null) {
            findings.add("other-host", Diagnostic.Severity.INFO, difference, null);
        }
    }

    /** The hosts spell objects and errors differently, so lines are told apart by the call that prints them. */
    private static @Nullable Phrase difference(Outcome here, Outcome there, JsRuntime host) {
        List<Printed> ours = standardOutput(here);
        List<Printed> theirs = standardOutput(there);
        for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
            Printed a = ours.get(i);
            Printed b = theirs.get(i);
            if (!a.text().equals(b.text())
                    && (endOf(a) != endOf(b) || ours.stream().anyMatch(line -> line.printsTheSameAs(b)))) {
                return Phrase.of("finding.host-order", host.title(), Marks.excerpt(b.text()), Marks.excerpt(a.text()));
            }
        }
        return here.ending() == Ending.CRASHED && there.ending() != Ending.CRASHED
                ? afterCrash(ours, theirs, host)
                : null;
    }

    private static Phrase afterCrash(List<Printed> ours, List<Printed> theirs, JsRuntime host) {
        return theirs.size() > ours.size()
                ? Phrase.of(
                        "finding.host-goes-on",
                        host.title(),
                        Marks.excerpt(theirs.get(ours.size()).text()))
                : Phrase.of("finding.host-survives", host.title());
    }

    private static int endOf(Printed printed) {
        return printed.at() == null ? -1 : printed.at().end();
    }

    private static List<Printed> standardOutput(Outcome outcome) {
        return outcome.output().stream()
                .filter(printed -> printed.stream() != Stream.STDERR)
                .toList();
    }
}
