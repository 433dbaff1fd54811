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
    private final Map<Path, List<Object>> stamps = new HashMap<>();
    private final Map<Path, Boolean> links = new HashMap<>();
    private final Map<Path, @Nullable List<String>> listings = new HashMap<>();

    boolean isFile(Path path) {
        stamps.computeIfAbsent(path, ConsultedFiles::stampOf);
        return Files.isRegularFile(path);
    }

    /** A link counts as itself, wherever it leads. */
    boolean exists(Path path) {
        return !stamps.computeIfAbsent(path, ConsultedFiles::stampOf).isEmpty();
    }

    /** Remembered, since every path is followed from the top, through the same folders. */
    boolean isLink(Path path) {
        return links.computeIfAbsent(path, Files::isSymbolicLink);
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
        return stamps.keySet().stream().map(Path::toString).sorted().toList();
    }

    /** Every folder whose names were asked for, sorted. */
    public List<String> listedFolders() {
        return listings.keySet().stream().map(Path::toString).sorted().toList();
    }

    public boolean includes(Path path) {
        return stamps.containsKey(path);
    }

    /** Whether a file has been created, changed or deleted at one of the paths since it was asked about. */
    public boolean haveChanged() {
        for (Map.Entry<Path, List<Object>> known : stamps.entrySet()) {
            if (!known.getValue().equals(stampOf(known.getKey()))) {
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

    /** Empty if nothing is there. */
    private static List<Object> stampOf(Path path) {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return found.isDirectory()
                    ? List.of("folder")
                    : Arrays.asList(found.fileKey(), found.size(), found.lastModifiedTime());
        } catch (IOException e) {
            return List.of();
        }
    }
}
