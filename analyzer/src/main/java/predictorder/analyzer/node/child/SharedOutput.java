package predictorder.analyzer.node.child;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;

/** What a program that is not followed prints on the streams that it shares with its parent. */
final class SharedOutput {
    private SharedOutput() {}

    /** Makes the guess that {@link #print} rests on. Returns false if the command shares no output. */
    static boolean guessAbout(Run run, ChildCommand command) {
        for (Stdio each : command.stdio()) {
            if (each.shared() != null) {
                run.guess(Phrase.of("child.guess-prints-once", command.title()));
                return true;
            }
        }
        return false;
    }

    static void print(Run run, ChildCommand command, @Nullable Site site) {
        Stream stream = command.stdio().get(1).shared();
        String output = command.unknownOutput(1).raw();
        Phrase prints = Phrase.of("child.when-writes", Marks.shown(output));
        Phrase silent = Phrase.of("child.when-silent", Marks.shown(output));
        if (stream != null && run.chooser.either(Condition.Kind.VALUE, prints, silent, site)) {
            run.output.println(stream, output);
        }
    }
}
