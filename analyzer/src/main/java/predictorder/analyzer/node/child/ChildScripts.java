package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;

/** Finds the commands that run JavaScript under the root with Node, and so can be followed. */
public final class ChildScripts implements ChildProgram.Launcher {
    private static final String SHELL_SYNTAX = "|&;<>()$`\\\"'*?[]{}#~=\n\t";

    private final Realm realm;

    public ChildScripts(Realm realm) {
        this.realm = realm;
    }

    @Override
    public @Nullable ChildProgram open(ChildCommand command) {
        List<String> words = wordsOf(command);
        boolean isNode = !words.isEmpty()
                && (words.get(0).equals(ChildCommand.NODE) || words.get(0).equals("node"));
        if (!isNode
                || words.size() < 2
                || !command.folder().equals(NodePaths.PROGRAM_FOLDER)
                || !hasPlainStdio(command)) {
            return null;
        }
        boolean isCode = (words.get(1).equals("-e") || words.get(1).equals("--eval")) && words.size() > 2;
        String code = isCode ? words.get(2) : null;
        String path = NodePaths.resolve(isCode ? "[eval]" : words.get(1));
        List<String> arguments = words.subList(isCode ? 3 : 2, words.size());
        boolean hasFlags = code == null
                ? words.get(1).startsWith("-")
                : !arguments.isEmpty() && arguments.get(0).startsWith("-");
        if (hasFlags
                || NodePaths.hasUnknownName(path)
                || NodePaths.fromProgramFolder(path) == null
                || (code != null && Marks.hasUnknown(code))) {
            return null;
        }
        if (words.get(0).equals("node")) {
            realm.run.assume(Phrase.of("threads.assume-same-node"));
        }
        return new ScriptChild(Io.of(realm), command, new ScriptChild.Entry(path, code, List.copyOf(arguments)));
    }

    /** Empty if a shell would do more with the command than split it at spaces. */
    private static List<String> wordsOf(ChildCommand command) {
        List<String> words = new ArrayList<>();
        if (command.shell() == null) {
            words.add(command.file());
            words.addAll(command.arguments());
            return words;
        }
        String line = command.line() + " ";
        for (int start = 0, i = 0; i < line.length(); i++) {
            char next = line.charAt(i);
            if (next == Marks.OPEN) {
                int end = line.indexOf(Marks.CLOSE, i) + 1;
                if (!List.of(ChildCommand.NODE, NodePaths.PROGRAM_FOLDER).contains(line.substring(i, end))) {
                    return List.of();
                }
                i = end - 1;
            } else if (SHELL_SYNTAX.indexOf(next) >= 0) {
                return List.of();
            } else if (next == ' ') {
                if (i > start) {
                    words.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    private boolean hasPlainStdio(ChildCommand command) {
        List<Stdio> stdio = command.stdio();
        for (int descriptor = 0; descriptor < stdio.size(); descriptor++) {
            Stdio each = stdio.get(descriptor);
            boolean isPlain = descriptor > 2
                    ? each == Stdio.IPC
                    : each != Stdio.FILE && each != Stdio.IPC && (each.shared() == null || !realm.run.isInSideLoop());
            if (!isPlain) {
                return false;
            }
        }
        return true;
    }
}
