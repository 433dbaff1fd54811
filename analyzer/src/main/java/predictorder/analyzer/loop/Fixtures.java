package predictorder.analyzer.loop;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Constant;

/**
 * The files under the root, as data for a program that reads them. Each is looked at once, so that all runs see the same.
 * A way leads from the entry's folder, as in {@code ./../data/a.txt}, and has {@code ..} only at its start.
 */
public final class Fixtures implements Constant {
    private final Sources sources;
    private final Map<String, Fixture> found = new HashMap<>();

    Fixtures(Sources sources) {
        this.sources = sources;
    }

    /** Whether the way stays inside the root. One that leaves it and comes back would tell the root's name. */
    public boolean covers(String way, String asked) {
        try {
            Path path = sources.placeOf(sources.entry(), asked).resolveSibling("");
            for (String name : way.split("/", -1)) {
                path = path.resolve(name).normalize();
                if (!sources.area().isInRoot(path)) {
                    return false;
                }
            }
            return true;
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** What is at a way that this {@link #covers}. A link out of the root stops the run, whatever it leads to. */
    public Fixture at(String way, String asked) {
        Fixture fixture = found.get(way);
        if (fixture == null) {
            Path path =
                    sources.placeOf(sources.entry(), asked).resolveSibling(way).normalize();
            Path real = sources.area().followInRoot(path, asked);
            boolean linked = real == null ? isDangling(path, asked) : !real.equals(path);
            boolean detour = !Path.of(way).normalize().equals(Path.of(sources.wayTo(path)));
            fixture = new Fixture(asked, real, linked, detour);
            found.put(way, fixture);
        }
        return fixture;
    }

    private boolean isDangling(Path path, String asked) {
        Path folder = sources.area().followInRoot(Sources.folderOf(path), asked);
        return folder != null && Files.isSymbolicLink(folder.resolve(path.getFileName()));
    }

    /** A file, a folder, or a place where there is neither. */
    public final class Fixture implements Constant {
        private final String name;
        private final @Nullable Path real;
        private final boolean linked;
        private final boolean detour;
        private final @Nullable BasicFileAttributes attributes;
        private @Nullable String bytes;
        private @Nullable List<String> names;

        private Fixture(String name, @Nullable Path real, boolean linked, boolean detour) {
            this.name = name;
            this.real = real;
            this.linked = linked;
            this.detour = detour;
            try {
                attributes = real == null
                        ? null
                        : Files.readAttributes(real, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            } catch (IOException e) {
                throw unreadable();
            }
            // Reading a pipe or a device could take for ever, or take data away from its real reader.
            if (attributes != null && attributes.isOther()) {
                throw unreadable();
            }
        }

        public boolean exists() {
            return attributes != null;
        }

        public boolean isFolder() {
            return attributes != null && attributes.isDirectory();
        }

        public long size() {
            return Objects.requireNonNull(attributes).size();
        }

        /** Whether a symbolic link is on the way to it. */
        public boolean isLinked() {
            return linked;
        }

        /** Whether it has another way too, as {@code ../src/a.txt} has from within {@code src}. */
        public boolean isAlias() {
            return linked || detour;
        }

        /** The contents of a file, one character for each byte. */
        public String bytes() {
            if (size() > Sources.LARGEST_FILE) {
                throw Stop.limit(Phrase.of("loop.file-too-large", name, Sources.LARGEST_FILE >> 20));
            }
            try {
                if (bytes == null) {
                    bytes = Files.readString(Objects.requireNonNull(real), StandardCharsets.ISO_8859_1);
                }
                return bytes;
            } catch (IOException e) {
                throw unreadable();
            }
        }

        /** The names in a folder. */
        public List<String> names() {
            if (names == null) {
                names = sources.consulted().list(Objects.requireNonNull(real));
            }
            if (names == null) {
                throw unreadable();
            }
            return names;
        }

        private Stop unreadable() {
            return Stop.unsupported(Phrase.of("loop.fixture-unreadable", name));
        }
    }
}
