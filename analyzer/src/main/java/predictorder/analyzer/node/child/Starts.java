package predictorder.analyzer.node.child;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.OtherProcesses;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.Realm;

/** Decides whether a program that is not followed can be started at all. */
final class Starts {
    private final Io io;
    private final Run run;

    /** The files and folders that have been found. One that was missing may since have been made. */
    private final Set<String> present = new LinkedHashSet<>();

    private Starts(Io io) {
        this.io = io;
        this.run = io.realm.run;
        present.add(ChildCommand.NODE);
        present.add(ChildCommand.DEFAULT_SHELL);
        present.add(NodePaths.PROGRAM_FOLDER);
    }

    static Starts of(Io io) {
        return io.realm.part(Starts.class, realm -> new Starts(io));
    }

    /** Why the command cannot start, or null if it does. Failure is an option only if the program is prepared for it. */
    @Nullable
    Errno failureOf(ChildCommand command, boolean isExpected, @Nullable Site site) {
        String file = command.executable();
        boolean isPath = file.contains("/");
        String key = isPath ? NodePaths.resolve(command.folder(), file) : file;
        OtherProcesses others = OtherProcesses.of(io);
        if (!present.contains(key) || !present.contains(command.folder())) {
            if (isPath
                    && others.areFilesUntouched()
                    && NodeServices.of(io.realm).lacksSource(key)) {
                run.assume(Phrase.of("child.assume-missing", Marks.excerpt(file)));
                return Errno.ENOENT;
            }
            if (isExpected) {
                int option = run.chooser.choose(isPath && !present.contains(key) ? 3 : 2);
                String rule = List.of("child.when-starts", "child.when-missing", "child.when-forbidden")
                        .get(option);
                run.chooser.because(option, Condition.Kind.FAILURE, Phrase.of(rule, command.title()), site);
                if (option > 0) {
                    return option == 1 ? Errno.ENOENT : Errno.EACCES;
                }
            } else {
                run.assume(Phrase.of("child.assume-starts", command.title()));
            }
            present.add(key);
            present.add(command.folder());
        }
        run.assume(Phrase.of("child.assume-ends"));
        others.noteStart(command.title());
        if (command.stdio().contains(Stdio.FILE)) {
            others.noteSharedUse();
        }
        return null;
    }

    /** The error of a call, {@code spawn} or {@code spawnSync}, that the operating system has refused. */
    static JsError error(Io io, Errno errno, String call, ChildCommand command) {
        Realm realm = io.realm;
        String syscall = call + " " + command.executable();
        JsError error = errno.networkError(io, syscall, "");
        error.put("syscall", realm.text(syscall))
                .put("path", realm.text(command.executable()))
                .put("spawnargs", realm.newArray(command.executableArguments(realm)));
        return error;
    }
}
