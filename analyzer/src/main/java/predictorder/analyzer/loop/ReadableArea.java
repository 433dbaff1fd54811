package predictorder.analyzer.loop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;

/** Where source may be read from: the root, and the {@code node_modules} folders that Node would search above it. */
final class ReadableArea {
    /** As many as Linux follows before it takes them for a cycle. */
    private static final int MOST_LINKS = 40;

    /** The root that the user gave, or else the entry's own package. */
    final Path project;

    private final ConsultedFiles consulted;

    /** Folders that are their own real paths, so that the many files in one are not each followed from the top. */
    private final Set<Path> realFolders = new HashSet<>();

    /** Null until a path leaves the project, so that a plain quiz never looks for a workspace. */
    private @Nullable Path root;

    /** Both paths are real ones. */
    ReadableArea(Path entry, @Nullable Path givenRoot, ConsultedFiles consulted) {
        this.consulted = consulted;
        this.project = givenRoot != null ? givenRoot : nearestPackage(Sources.folderOf(entry));
        this.root = givenRoot;
    }

    private Path nearestPackage(Path start) {
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (consulted.isFile(folder.resolve(Sources.MANIFEST))) {
                return folder;
            }
        }
        return start;
    }

    Path root() {
        if (root == null) {
            root = Workspaces.around(project, consulted);
        }
        return root;
    }

    boolean isInRoot(Path path) {
        return path.startsWith(project) || path.startsWith(root());
    }

    boolean contains(Path path) {
        if (path.startsWith(project)) {
            return true;
        }
        for (Path above = project.getParent(); above != null; above = above.getParent()) {
            if (path.startsWith(above.resolve(Sources.PACKAGES))) {
                return true;
            }
        }
        return path.startsWith(root());
    }

    /**
     * The real path of a file or folder, or null if nothing is there. Links are followed one name at a time, and the run
     * stops before the first look outside, so a link that dangles there cannot be told from one that does not.
     */
    @Nullable
    Path follow(Path path, String asked) {
        Path folder = path.getParent();
        if (folder != null && realFolders.contains(folder)) {
            return follow(folder, path.getFileName(), asked, this::contains);
        }
        Path real = follow(path.getRoot(), path, asked, this::contains);
        if (folder != null && path.equals(real)) {
            realFolders.add(folder);
        }
        return real;
    }

    /** The same without the {@code node_modules} above the root, from which only source is read. */
    @Nullable
    Path followInRoot(Path path, String asked) {
        return follow(path.getRoot(), path, asked, this::isInRoot);
    }

    private @Nullable Path follow(Path start, Path path, String asked, Predicate<Path> allowed) {
        Deque<Path> names = new ArrayDeque<>();
        pushNames(path, names);
        Path reached = start;
        int links = 0;
        while (!names.isEmpty()) {
            Path next = reached.resolve(names.pop()).normalize();
            if (project.startsWith(next)) {
                reached = next;
            } else if (!allowed.test(next)) {
                throw outside(asked);
            } else if (!consulted.exists(next)) {
                return null;
            } else if (consulted.isLink(next)) {
                Path target = targetOf(next);
                if (target == null || ++links > MOST_LINKS) {
                    return null;
                }
                pushNames(target, names);
                reached = target.isAbsolute() ? target.getRoot() : reached;
            } else {
                reached = next;
            }
        }
        if (!allowed.test(reached)) {
            throw outside(asked);
        }
        return reached;
    }

    private static void pushNames(Path path, Deque<Path> names) {
        for (int i = path.getNameCount() - 1; i >= 0; i--) {
            names.push(path.getName(i));
        }
    }

    private static @Nullable Path targetOf(Path link) {
        try {
            return Files.readSymbolicLink(link);
        } catch (IOException e) {
            return null;
        }
    }

    private static Stop outside(String asked) {
        return Stop.unsupported(Phrase.of("loop.outside-root", Marks.excerpt(asked)));
    }
}
