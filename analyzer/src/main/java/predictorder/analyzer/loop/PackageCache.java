package predictorder.analyzer.loop;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;

/**
 * The parsed and compiled files of packages, for one analysis after another. Like all compiled code it belongs to one
 * thread at a time. Each analysis still finds and reads every file, so none can be out of date, and since parsing and
 * compiling are not charged to a budget, a prediction is the same with the cache as without.
 */
public final class PackageCache {
    /** Of source text. Its trees and code take some tens of bytes for each character. */
    private static final long MOST_CHARACTERS = 4_000_000;

    private final long mostCharacters;

    /** The least recently used first. */
    private final Map<Path, SourceFile> files = new LinkedHashMap<>(16, 0.75f, true);

    private final IdentityHashMap<SourceFile, Map<Goal, Script>> scripts = new IdentityHashMap<>();
    private long characters;

    public PackageCache() {
        this(MOST_CHARACTERS);
    }

    PackageCache(long mostCharacters) {
        this.mostCharacters = mostCharacters;
    }

    /** The file that is kept for a path if it is just like the one that has been read, else that one. */
    SourceFile sameAs(SourceFile read, Path path) {
        SourceFile kept = files.get(path);
        if (kept != null
                && kept.name().equals(read.name())
                && kept.text().equals(read.text())
                && kept.nextReplaced(0) < 0
                && read.nextReplaced(0) < 0) {
            return kept;
        }
        if (kept != null) {
            forget(kept);
        }
        files.put(path, read);
        scripts.put(read, new HashMap<>());
        characters += read.text().length();
        for (Iterator<SourceFile> oldest = files.values().iterator(); characters > mostCharacters; oldest.remove()) {
            forget(oldest.next());
        }
        return read;
    }

    boolean has(SourceFile file) {
        return scripts.containsKey(file);
    }

    /** For a file that it {@linkplain #has has}. */
    Script scriptOf(SourceFile file, Goal goal, Supplier<Program> parser) {
        return Objects.requireNonNull(scripts.get(file)).computeIfAbsent(goal, unused -> Script.compile(parser.get()));
    }

    private void forget(SourceFile file) {
        scripts.remove(file);
        characters -= file.text().length();
    }
}
