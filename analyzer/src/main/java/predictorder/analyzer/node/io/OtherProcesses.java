package predictorder.analyzer.node.io;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Realm;

/**
 * A process that is not followed shares the machine's files and ports with the program. That matters only if the
 * program uses some too, whether before or after it starts that process.
 */
public final class OtherProcesses {
    private final Run run;
    private @Nullable String first;
    private boolean isShared;

    private OtherProcesses(Realm realm) {
        this.run = realm.run;
    }

    public static OtherProcesses of(Io io) {
        return io.realm.part(OtherProcesses.class, OtherProcesses::new);
    }

    public void noteStart(String command) {
        first = first == null ? command : first;
        guessIfBoth();
    }

    /** The program uses a file, or listens on a port. */
    public void noteSharedUse() {
        isShared = true;
        guessIfBoth();
    }

    /** Whether neither the program nor a child of it can have made a file. */
    public boolean areFilesUntouched() {
        return first == null && !isShared;
    }

    private void guessIfBoth() {
        if (first != null && isShared) {
            run.guess(Phrase.of("child.guess-shares-nothing", first));
        }
    }
}
