package predictorder.analyzer;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.ExploredProgram;
import predictorder.analyzer.explain.Listings;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.explain.checking.BlockChecker;
import predictorder.analyzer.explain.checking.Checker;
import predictorder.analyzer.explain.compare.Comparer;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.explain.editor.EditorSession;
import predictorder.analyzer.explain.findings.Findings;
import predictorder.analyzer.explain.reproduce.Reproducer;
import predictorder.analyzer.explain.tests.TestJudge;
import predictorder.analyzer.explain.why.Why;
import predictorder.analyzer.loop.ConsultedFiles;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.CheckedBlock;
import predictorder.analyzer.report.Exercise;
import predictorder.analyzer.report.Explanation;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Judgement;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Reproduction;
import predictorder.analyzer.report.RuntimeComparison;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.TestReport;
import predictorder.analyzer.testing.project.RunnerChoice;
import predictorder.grammar.quiz.Question;
import predictorder.grammar.quiz.QuizReader;

/**
 * Predicts what JavaScript programs print, without running them. A bad program gives a diagnostic, never an exception.
 * Calls may come from any number of threads, and interrupting one cancels it with a {@link CancellationException}.
 */
public final class Analyzer {
    /** Deeply nested source and deep recursion in the program both need it. Only the part in use takes memory. */
    private static final long STACK_BYTES = 256L << 20;

    private Analyzer() {}

    public static Prediction predict(Source source, Options options) {
        return onLargeStack(() -> Findings.addTo(Predictor.explore(source, options)));
    }

    /** Predicts for many files that do not change meanwhile. A thread looks at the folders around them only once. */
    public static BiFunction<Source, Options, Prediction> forBatch() {
        ThreadLocal<ConsultedFiles> seen = ThreadLocal.withInitial(ConsultedFiles::new);
        return (source, options) -> {
            ConsultedFiles consulted = seen.get();
            return onLargeStack(
                    () -> Findings.addTo(Predictor.explore(new Sources(source, options, consulted), options)));
        };
    }

    /** A prediction, with what a learner may see of the program before answering. */
    public static Exercise pose(Source source, Options options) {
        return onLargeStack(() -> {
            ExploredProgram explored = Predictor.explore(source, options);
            return new Exercise(Findings.addTo(explored), Listings.of(explored));
        });
    }

    /** The same for a block of a document, whose lines then count from 1. */
    public static Exercise pose(Question question, Options options) {
        return pose(Source.of(BlockChecker.sourceOf(question).name(), question.code()), options);
    }

    /** A prediction, with what an editor needs besides. */
    public static EditorReport forEditor(Source source, Options options) {
        return forEditor(source, options, new EditorSession());
    }

    /** The same for one edit of many, whose packages the session keeps. */
    public static EditorReport forEditor(Source source, Options options, EditorSession session) {
        return forEditor(source, options, session, Map.of());
    }

    /** The same, with the texts of other buffers in place of their files. */
    public static EditorReport forEditor(
            Source source, Options options, EditorSession session, Map<Path, String> unsaved) {
        return onLargeStack(() -> session.report(source, options, unsaved));
    }

    /** Judges answers to a program, in order. With none, it judges the answer in the program's own comments. */
    public static List<Judgement> check(Source source, Options options, List<String> answers) {
        return onLargeStack(() -> Checker.check(source, options, answers));
    }

    /** Judges texts that are each a stretch of the program's output, such as a part of a log. */
    public static List<Judgement> checkExcerpts(Source source, Options options, List<String> excerpts) {
        return onLargeStack(() -> Checker.checkExcerpts(source, options, excerpts));
    }

    /** Judges one question that {@link QuizReader} found in a document. */
    public static CheckedBlock check(Question question, Options options) {
        return onLargeStack(() -> BlockChecker.check(question, options));
    }

    /** Whether the file imports a test runner or uses the globals of one. */
    public static boolean hasTests(Source source, Options options) {
        return onLargeStack(() -> RunnerChoice.of(new Sources(source, options)) != null);
    }

    /** The verdict on each test of a file. */
    public static TestReport judgeTests(Source source, Options options) {
        return onLargeStack(() -> TestJudge.judge(new Sources(source, options), options));
    }

    /** A script that makes Node show the order with this number, from 1. */
    public static Reproduction reproduceOrder(Source source, Options options, int order) {
        return onLargeStack(() -> new Reproducer(source, options).ofOrder(order));
    }

    /** A script that makes the named test fail on Node. */
    public static Reproduction reproduceFailure(Source source, Options options, String test) {
        return onLargeStack(() -> new Reproducer(source, options).ofTest(test));
    }

    /** Why one line prints before another, or without a second one, why it prints when it does. */
    public static Explanation why(Source source, Options options, String first, @Nullable String second) {
        return onLargeStack(() -> Why.explain(source, options, first, second));
    }

    /** The program on each of the runtimes; with none given, on every measured one that the code fits. */
    public static RuntimeComparison compare(Source source, Options options, List<JsRuntime> runtimes) {
        return onLargeStack(() -> Comparer.compare(source, options, runtimes));
    }

    /** The root that a program in this folder has unless {@link Options#root} names one. */
    public static Path defaultRoot(Path folder) {
        return Sources.defaultRoot(folder);
    }

    /** A thread on which calls run directly. From any other, each call starts a thread of its own. */
    public static Thread newThread(Runnable work) {
        return new LargeStackThread(work);
    }

    private static <T> T onLargeStack(Supplier<T> work) {
        if (Thread.currentThread() instanceof LargeStackThread) {
            return work.get();
        }
        FutureTask<T> task = new FutureTask<>(work::get);
        newThread(task).start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    private static final class LargeStackThread extends Thread {
        LargeStackThread(Runnable work) {
            super(null, work, "predict-order", STACK_BYTES);
        }
    }
}
