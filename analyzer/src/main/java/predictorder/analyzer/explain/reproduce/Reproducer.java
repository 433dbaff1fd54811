package predictorder.analyzer.explain.reproduce;

import java.util.List;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explain.tests.TestJudge;
import predictorder.analyzer.explore.Analysis;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.node.loop.LoopChange;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Reproduction;
import predictorder.analyzer.report.Reproduction.Kind;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.runner.TestPlatform;
import predictorder.analyzer.value.unknown.DrawSample;

/** Finds the run behind an order or a test's failure, and turns it into a script. */
public final class Reproducer {
    private final Source source;
    private final Options options;

    public Reproducer(Source source, Options options) {
        this.source = source;
        this.options = options;
    }

    /** The number counts from 1, as in a prediction. */
    public Reproduction ofOrder(int number) {
        ExploredProgram program = Predictor.explore(source, options);
        Prediction prediction = program.prediction();
        if (program.isRejected()) {
            return unreadable(prediction.diagnostics().get(0));
        } else if (program.analysis().platform() instanceof TestPlatform) {
            return refusal(Kind.NOT_FOUND, Phrase.of("reproduce.name-a-test", source.name()));
        } else if (number > program.outcomes().size()) {
            return refusal(
                    Kind.NOT_FOUND,
                    Phrase.of("reproduce.no-order", number, program.outcomes().size()));
        }
        Outcome outcome = program.outcomes().get(number - 1);
        if (outcome.isPartial() || outcome.ending() == Ending.ENDLESS) {
            return declined(Phrase.of(outcome.isPartial() ? "reproduce.partial" : "reproduce.endless"));
        } else if (prediction.runtime().isNode() && prediction.verdict() == Prediction.Verdict.ONE_ORDER) {
            return new Reproduction(Kind.SCRIPT, PreloadScript.write(List.of(), new DrawSample(), true));
        } else if (!outcome.guesses().isEmpty()) {
            return declined(
                    Phrase.of("reproduce.guess", outcome.guesses().made().get(0).text()));
        }
        return ofRun(program.analysis(), outcome.choices(), false);
    }

    public Reproduction ofTest(String name) {
        TestJudge.FailingRun failing = TestJudge.failingRun(source, options, name);
        if (failing == null) {
            return withoutFailure(name);
        }
        TestPlatform platform = (TestPlatform) failing.analysis().platform();
        if (platform.runner() != Runner.NODE && platform.runner() != Runner.MOCHA) {
            return declined(Phrase.of("reproduce.runner", platform.runner().id));
        } else if (failing.result().followsLeftOut()) {
            return declined(Phrase.of("reproduce.after-left-out"));
        }
        platform.focusOn(failing.result().test());
        return ofRun(failing.analysis(), failing.result().choices(), true);
    }

    private Reproduction withoutFailure(String name) {
        TestReport report = TestJudge.judge(new Sources(source, options), options);
        if (report.runner() == null) {
            return unreadable(report.diagnostics().get(0));
        }
        for (TestReport.Test test : report.tests()) {
            if (test.name().equals(name)) {
                return test.reason() == null
                        ? refusal(Kind.NOT_FOUND, Phrase.of("reproduce.never-fails", name))
                        : declined(
                                Phrase.of("reproduce.undecided", test.reason().text()));
            }
        }
        return refusal(Kind.NOT_FOUND, Phrase.of("reproduce.no-test", name));
    }

    private Reproduction ofRun(Analysis analysis, Choices choices, boolean isTest) {
        // Before that change, a callback that is let go would have its ticks run at another point than its own.
        if (!analysis.runtime().isNode() || !analysis.runtime().has(LoopChange.DRAIN_AFTER_EACH_CALLBACK)) {
            return declined(Phrase.of("reproduce.runtime", analysis.runtime().id()));
        }
        Itinerary itinerary = new Itinerary();
        Outcome outcome = analysis.replay(choices, itinerary);
        if (outcome == null) {
            return declined(Phrase.of("reproduce.partial"));
        }
        DrawSample sample = DrawSearch.bestFor(itinerary.legs());
        Phrase obstacle = Obstacles.firstIn(outcome, itinerary, sample, isTest);
        return obstacle != null
                ? declined(obstacle)
                : new Reproduction(Kind.SCRIPT, PreloadScript.write(itinerary.legs(), sample, !isTest));
    }

    private static Reproduction unreadable(Diagnostic problem) {
        Place at = problem.at();
        String place = at == null ? "" : at.file() + ":" + at.line() + ":" + at.column() + ": ";
        return new Reproduction(Kind.NOT_FOUND, place + problem.message());
    }

    private Reproduction declined(Phrase why) {
        return refusal(Kind.DECLINED, Phrase.of("reproduce.declined", why));
    }

    private Reproduction refusal(Kind kind, Phrase why) {
        return new Reproduction(kind, Marks.shown(Wording.of(options.language()).text(why)));
    }
}
