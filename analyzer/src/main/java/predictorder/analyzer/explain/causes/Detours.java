package predictorder.analyzer.explain.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.QueuedJob;
import predictorder.analyzer.report.Step;

/** The microtasks that make a chain longer than it looks in the source, since they run no callback of the program. */
final class Detours {
    private static final int MOST_NAMED = 3;

    /** The sentence for a job, by the rule that queues it. */
    private static final Map<String, String> BY_RULE = Map.of(
            "promise.adopt", "why.cost-resolved",
            "promise.adopt-returned", "why.cost-returned",
            "promise.adopt-thenable", "why.cost-thenable",
            "library.finally-adopts", "why.cost-finally",
            "language.async-adopts", "why.cost-async",
            "language.await-adopts", "why.cost-old-await",
            "language.await-implied", "why.cost-yield");

    private static final Map<String, String> BY_KIND = Map.of(
            "promise.label-pass-value", "why.cost-passed-value",
            "promise.label-pass-rejection", "why.cost-passed-rejection",
            "library.label-all", "why.cost-combined",
            "library.label-allSettled", "why.cost-combined",
            "library.label-any", "why.cost-combined",
            "library.label-race", "why.cost-combined");

    private Detours() {}

    /** A sentence for each of the first few on the way to a job, after the step {@code since}. */
    static List<Phrase> before(int target, int since, JobTree jobs) {
        List<Phrase> sentences = new ArrayList<>();
        for (int job = target; job > since; job = jobs.parentOf(job)) {
            Phrase sentence = sentenceFor(jobs.queuing(job));
            if (sentence != null) {
                sentences.removeIf(known ->
                        known.key().equals(sentence.key()) && lineOf(known).equals(lineOf(sentence)));
                sentences.add(0, sentence);
            }
        }
        return sentences.subList(0, Math.min(sentences.size(), MOST_NAMED));
    }

    private static @Nullable Phrase sentenceFor(@Nullable Step queuing) {
        QueuedJob job = queuing == null ? null : queuing.added();
        if (queuing == null || job == null) {
            return null;
        }
        String key = BY_RULE.getOrDefault(queuing.rule(), BY_KIND.get(job.kind().key()));
        Place at = job.at();
        return key == null || at == null || at.packageName() != null ? null : Phrase.of(key, at);
    }

    private static Phrase lineOf(Phrase sentence) {
        return ((Place) sentence.arguments().get(0)).title();
    }
}
