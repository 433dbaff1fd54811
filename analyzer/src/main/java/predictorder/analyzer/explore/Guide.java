package predictorder.analyzer.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;

/**
 * Steers a run. It remembers what each racing job printed first in earlier runs, and suggests the job whose line is
 * wanted next. A suggestion only decides which option is tried first, so a wrong one costs time and nothing else.
 */
final class Guide {
    private static final int LONGEST_OUTPUT_GUIDED = 2_000;

    private final Steering steering;
    private final Map<List<Object>, Printed> firstLines = new HashMap<>();
    private boolean learning;

    Guide(Steering steering) {
        this.steering = steering;
    }

    /** While learning, a run goes on to its end wherever its output leads. */
    void setLearning(boolean value) {
        learning = value;
    }

    void printed(Run run) {
        List<Printed> output = run.output.entries();
        Job racer = run.takeRacer();
        if (racer != null) {
            firstLines.put(racer.identity(), output.get(output.size() - 1));
        }
        if (!learning && !steering.mayLeadTo(output)) {
            throw Stop.dropped();
        }
    }

    /** Of several lines that fit, the longest is the likeliest, since "job 4" also fits where "job 49" is wanted. */
    int suggest(List<? extends @Nullable Job> options, List<Printed> output) {
        if (learning || output.size() > LONGEST_OUTPUT_GUIDED || firstLineOf(options.get(0)) == null) {
            return 0;
        }
        List<Printed> extended = new ArrayList<>(output);
        int best = 0;
        int longest = -1;
        for (int option = 0; option < options.size(); option++) {
            Printed line = firstLineOf(options.get(option));
            if (line != null && line.text().length() > longest) {
                extended.add(line);
                if (steering.mayLeadTo(extended)) {
                    if (!steering.fitsByPrefix()) {
                        return option;
                    }
                    best = option;
                    longest = line.text().length();
                }
                extended.remove(output.size());
            }
        }
        return best;
    }

    private @Nullable Printed firstLineOf(@Nullable Job job) {
        return job == null ? null : firstLines.get(job.identity());
    }
}
