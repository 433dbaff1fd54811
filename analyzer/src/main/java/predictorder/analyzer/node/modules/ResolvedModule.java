package predictorder.analyzer.node.modules;

import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.SourceFile;

/**
 * What a specifier stands for: a file that has been read, a core module, or code that stays unknown.
 *
 * @param id unique within a run; a file's path
 * @param suffix the query and fragment that it is imported with
 */
record ResolvedModule(String id, @Nullable SourceFile file, boolean isCore, String suffix) {
    static ResolvedModule ofFile(String path, SourceFile file, String suffix) {
        return new ResolvedModule(path, file, false, suffix);
    }

    static ResolvedModule ofCore(String name) {
        return new ResolvedModule(name, null, true, "");
    }

    static ResolvedModule ofUnread(String name) {
        return new ResolvedModule(name, null, false, "");
    }

    /** What tells one ES module from another. */
    String url() {
        return id + suffix;
    }

    boolean isJson() {
        return file != null && file.name().endsWith(".json");
    }
}
