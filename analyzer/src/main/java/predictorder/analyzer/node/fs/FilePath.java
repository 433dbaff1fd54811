package predictorder.analyzer.node.fs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.log.Marks;

/**
 * A path that the program names.
 *
 * @param given as the program spelled it, for messages
 * @param key absolute and normalized, the same for every spelling
 */
record FilePath(String given, String key) {
    static FilePath of(String given) {
        return new FilePath(given, NodePaths.resolve(given));
    }

    FilePath child(String name) {
        return of(NodePaths.normalize(given + "/" + name));
    }

    /** Null for a root, such as the program's folder. */
    @Nullable
    FilePath parent() {
        int length = key.length() - name().length();
        if (length == 0 || key.equals("/") || name().equals("..")) {
            return null;
        }
        String parent = key.substring(0, Math.max(1, length - 1));
        int slash = given.lastIndexOf("/" + name());
        return new FilePath(slash > 0 ? given.substring(0, slash) : parent, parent);
    }

    String name() {
        List<String> names = NodePaths.names(key);
        return names.isEmpty() ? "" : names.get(names.size() - 1);
    }

    /** The shortest name that tells the user which file is meant. */
    String shown() {
        String inside = NodePaths.PROGRAM_FOLDER + "/";
        return Marks.excerpt(key.startsWith(inside) ? key.substring(inside.length()) : key);
    }

    boolean isDevice() {
        return key.startsWith("/dev/");
    }

    boolean isTemporary() {
        return key.startsWith(NodePaths.TEMPORARY_FOLDER + "/") || key.startsWith("/tmp/");
    }
}
