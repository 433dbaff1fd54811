package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.Bytes;

/**
 * What a child is to run. Its texts may have unknown parts.
 *
 * @param file the program, or the command line if it is for a shell
 * @param shell the shell that runs it; null for none
 * @param folder the working folder, as a result of {@link NodePaths#resolve}
 * @param options as the program gave them, for {@code env} and the like
 */
public record ChildCommand(
        String file,
        List<String> arguments,
        @Nullable String shell,
        String folder,
        List<Stdio> stdio,
        Settings options) {
    static final String NODE = Marks.unknown("process.execPath");
    static final String DEFAULT_SHELL = "/bin/sh";

    /** The file and the arguments, with spaces between. */
    public String line() {
        return arguments.isEmpty() ? file : file + " " + String.join(" ", arguments);
    }

    /** How reports name it. */
    String title() {
        return Marks.excerpt(line().replace(NODE, "node").replace(NodePaths.PROGRAM_FOLDER + "/", ""));
    }

    /** The file that the operating system is asked to start. */
    String executable() {
        return shell == null ? file : shell;
    }

    /** What that file is handed, after its own name. */
    List<Value> executableArguments(Realm realm) {
        List<Value> all = new ArrayList<>();
        for (String argument : shell == null ? arguments : List.of("-c", line())) {
            all.add(realm.text(argument));
        }
        return all;
    }

    /** Stands for what a program that is not followed writes to a descriptor. */
    Bytes unknownOutput(int descriptor) {
        return Bytes.unknown((descriptor == 2 ? "error output of " : "output of ") + title());
    }
}
