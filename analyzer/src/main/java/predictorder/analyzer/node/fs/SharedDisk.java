package predictorder.analyzer.node.fs;

import java.util.LinkedHashSet;
import java.util.Set;
import predictorder.analyzer.loop.group.Participant;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Realm;

/** Each loop has its own picture of the files, so the run is a guess once one loop can meet what another has changed. */
final class SharedDisk {
    private final Set<FileSystem> users = new LinkedHashSet<>();

    static void noteUse(FileSystem user) {
        Realm main = Participant.of(user.io.realm).mainRealm();
        Set<FileSystem> users = main.part(SharedDisk.class, unused -> new SharedDisk()).users;
        FileSystem ofMain = main.findPart(FileSystem.class);
        if (ofMain != null) {
            users.add(ofMain);
        }
        users.add(user);
        for (FileSystem each : users) {
            if (each.hasChanged && users.size() > 1) {
                main.run.guess(Phrase.of("threads.guess-files"));
                return;
            }
        }
    }
}
