package predictorder.analyzer.loop.group;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.time.Moment;

/** Chooses how far a loop had come when another one stopped it. Only what it has sent or printed can tell. */
final class Interruption {
    private Interruption() {}

    /** The stop takes effect between the two moments. Returns whether anything has been taken back. */
    static boolean cut(SideLoop side, Moment asked, Moment effect) {
        Run run = side.run;
        List<InTransit> sent = new ArrayList<>(side.inTransit.keySet());
        int least = 0;
        int usual = 0;
        int most = 0;
        for (int i = 0; i < sent.size(); i++) {
            Moment time = sent.get(i).sentAt();
            boolean confirmed = side.inTransit.getOrDefault(sent.get(i), false);
            least = confirmed || !run.clock.canBeNotAfter(asked, time) ? i + 1 : least;
            usual = time.nominal() <= asked.nominal() ? i + 1 : usual;
            most = run.clock.canBeNotAfter(time, effect) ? i + 1 : most;
        }
        if (!sent.isEmpty()) {
            run.endReduction();
        }
        int kept = least;
        if (most > least) {
            int options = most - least + 1;
            int option = run.chooser.choose(options);
            kept += (Math.max(least, Math.min(usual, most)) - least + option) % options;
            Phrase clause = kept == sent.size()
                    ? Phrase.of("threads.when-stopped-late", side.title())
                    : Phrase.of(
                            "threads.when-stopped", side.title(), sent.get(kept).describe());
            run.chooser.because(option, Condition.Kind.TIMING, clause, run.here());
        }
        for (InTransit unsent : sent.subList(kept, sent.size())) {
            unsent.retract();
        }
        return kept < sent.size();
    }
}
