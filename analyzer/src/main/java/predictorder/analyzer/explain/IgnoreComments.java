package predictorder.analyzer.explain;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.Exploration;
import predictorder.analyzer.explore.Outcome;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Place;
import predictorder.grammar.syntax.Comment;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/** The comments such as {@code // predict-order-ignore race, starvation -- why}, each for its own line and the next. */
public final class IgnoreComments {
    private static final String DIRECTIVE = "predict-order-ignore";

    private final Set<Silenced> silenced = new HashSet<>();

    private record Silenced(String code, String file, int line) {}

    public IgnoreComments(Sources sources) {
        for (Program program : sources.programs()) {
            SourceFile file = program.source();
            if (!file.isInPackage() && file.text().contains(DIRECTIVE)) {
                Comment.allIn(program).forEach(comment -> read(comment, file));
            }
        }
    }

    private void read(Comment comment, SourceFile file) {
        String[] words = comment.text().strip().split("[\\s,]+", -1);
        if (!words[0].equals(DIRECTIVE)) {
            return;
        }
        for (int i = 1; i < words.length && !words[i].startsWith("--"); i++) {
            silenced.add(new Silenced(words[i], file.name(), file.lineOf(comment.start())));
            silenced.add(new Silenced(words[i], file.name(), file.lineOf(comment.end()) + 1));
        }
    }

    public boolean silence(String code, @Nullable Place at) {
        return at != null && !silenced.isEmpty() && silenced.contains(new Silenced(code, at.file(), at.line()));
    }

    /** The first two orders that race at lines of which neither is silenced, so that one comment hides only one race. */
    public List<Outcome> reportedRace(Exploration exploration, Narrator narrator) {
        return exploration.racingPair((usual, other) -> {
            int index = usual.firstDifference(other);
            return !silence("race", placeOf(usual, index, narrator))
                    && !silence("race", placeOf(other, index, narrator));
        });
    }

    private static @Nullable Place placeOf(Outcome outcome, int index, Narrator narrator) {
        return index < outcome.output().size()
                ? narrator.placeOf(outcome.output().get(index))
                : null;
    }
}
