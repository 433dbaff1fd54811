package predictorder.analyzer.loop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Every path that an analysis asked about, found or not, and what was there. An editor learns from it when a
 * prediction is out of date, so {@link Sources} asks about each path here before it does anything else with it.
 */
public final class ConsultedFiles {
    /** Null where nothing is. */
    private final Map<Path, @Nullable BasicFileAttributes> found = new HashMap<>();

    private final Map<Path, @Nullable List<String>> listings = new HashMap<>();

    boolean isFile(Path path) {
        return isLink(path) ? Files.isRegularFile(path) : isPlainFile(path);
    }

    /** A link counts as itself, wherever it leads. */
    boolean exists(Path path) {
        return at(path) != null;
    }

    boolean isLink(Path path) {
        BasicFileAttributes there = at(path);
        return there != null && there.isSymbolicLink();
    }

    /** Not a link to one. */
    boolean isPlainFile(Path path) {
        BasicFileAttributes there = at(path);
        return there != null && there.isRegularFile();
    }

    long sizeOf(Path path) {
        BasicFileAttributes there = at(path);
        return there == null ? 0 : there.size();
    }

    private @Nullable BasicFileAttributes at(Path path) {
        if (!found.containsKey(path)) {
            found.put(path, lookAt(path));
        }
        return found.get(path);
    }

    /** The sorted names in a folder; null if it cannot be listed. */
    @Nullable
    List<String> list(Path folder) {
        List<String> names = namesIn(folder);
        listings.put(folder, names);
        return names;
    }

    private static @Nullable List<String> namesIn(Path folder) {
        String[] names = folder.toFile().list();
        return names == null ? null : Arrays.stream(names).sorted().toList();
    }

    /** Every path that was asked about, sorted. */
    public List<String> paths() {
        return found.keySet().stream().map(Path::toString).sorted().toList();
    }

    /** Every folder whose names were asked for, sorted. */
    public List<String> listedFolders() {
        return listings.keySet().stream().map(Path::toString).sorted().toList();
    }

    public boolean includes(Path path) {
        return found.containsKey(path);
    }

    /** Whether a file has been created, changed or deleted at one of the paths since it was asked about. */
    public boolean haveChanged() {
        for (Map.Entry<Path, @Nullable BasicFileAttributes> known : found.entrySet()) {
            if (!stampOf(known.getValue()).equals(stampOf(lookAt(known.getKey())))) {
                return true;
            }
        }
        for (Map.Entry<Path, @Nullable List<String>> known : listings.entrySet()) {
            if (!Objects.equals(known.getValue(), namesIn(known.getKey()))) {
                return true;
            }
        }
        return false;
    }

    private static List<Object> stampOf(@Nullable BasicFileAttributes there) {
        if (there == null) {
            return List.of();
        }
        return there.isDirectory()
                ? List.of("folder")
                : Arrays.asList(there.fileKey(), there.size(), there.lastModifiedTime());
    }

    private static @Nullable BasicFileAttributes lookAt(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (IOException e) {
            return null;
        }
    }
}
