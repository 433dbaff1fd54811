package predictorder.javascript.standin.java.nio.file;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import predictorder.javascript.machine.Machines;
import predictorder.javascript.standin.java.io.File;

/** A root, which is empty in a relative path, and names. TeaVM's own knows no drive letters and no links. */
public final class Path implements Iterable<Path> {
    /** Two backslashes, a server and the name of its share. */
    private static final String SHARE = "\\\\{2}[^\\\\]+\\\\[^\\\\]+";

    private final String root;
    private final List<String> names;
    private final String text;

    private Path(String root, List<String> names) {
        this.root = root;
        this.names = List.copyOf(names);
        text = root + String.join(separator(), names);
    }

    public static String separator() {
        return Machines.current().isWindows() ? "\\" : "/";
    }

    public static Path of(String first, String... more) {
        String joined = more.length == 0 ? first : first + "/" + String.join("/", more);
        if (joined.indexOf(0) >= 0) {
            throw new InvalidPathException(joined, "Nul character not allowed");
        }
        return parse(joined);
    }

    public static Path parse(String text) {
        String plain = text.replace("/", separator());
        if (Machines.current().isWindows() && plain.matches(SHARE)) {
            plain += separator();
        }
        int rootLength = Machines.current().isWindows() ? windowsRootLength(plain) : plain.startsWith("/") ? 1 : 0;
        List<String> names = new ArrayList<>();
        for (StringTokenizer parts = new StringTokenizer(plain.substring(rootLength), separator());
                parts.hasMoreTokens(); ) {
            names.add(parts.nextToken());
        }
        return new Path(plain.substring(0, rootLength), names);
    }

    /** A drive, a share or a lone backslash. */
    private static int windowsRootLength(String text) {
        return text.length()
                - text.replaceFirst("^([A-Za-z]:|" + SHARE + ")?\\\\", "").length();
    }

    public FileSystem getFileSystem() {
        return FileSystems.getDefault();
    }

    public boolean isAbsolute() {
        return !root.isEmpty();
    }

    public @Nullable Path getRoot() {
        return isAbsolute() ? new Path(root, List.of()) : null;
    }

    public @Nullable Path getFileName() {
        return getNameCount() == 0 ? null : getName(getNameCount() - 1);
    }

    public @Nullable Path getParent() {
        return names.size() > (isAbsolute() ? 0 : 1) ? new Path(root, names.subList(0, names.size() - 1)) : null;
    }

    /** The empty path has one name, which is empty. */
    public int getNameCount() {
        return isAbsolute() ? names.size() : Math.max(1, names.size());
    }

    public Path getName(int index) {
        return names.isEmpty() ? this : new Path("", List.of(names.get(index)));
    }

    @Override
    public Iterator<Path> iterator() {
        List<Path> each = new ArrayList<>();
        for (int i = 0; i < getNameCount(); i++) {
            each.add(getName(i));
        }
        return each.iterator();
    }

    public boolean startsWith(Path other) {
        int count = other.getNameCount();
        return count <= getNameCount() && new Path(root, names.subList(0, Math.min(count, names.size()))).equals(other);
    }

    public boolean startsWith(String other) {
        return startsWith(of(other));
    }

    public boolean endsWith(String text) {
        Path other = of(text);
        int from = names.size() - other.getNameCount();
        return equals(other) || (from >= 0 && new Path("", names.subList(from, names.size())).equals(other));
    }

    public Path normalize() {
        List<String> kept = new ArrayList<>();
        for (String name : names) {
            if (name.equals("..")
                    && !kept.isEmpty()
                    && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (!name.equals(".") && !(name.equals("..") && isAbsolute())) {
                kept.add(name);
            }
        }
        return new Path(root, kept);
    }

    public Path resolve(Path other) {
        if (other.root.equals("\\") && isAbsolute()) {
            // On Windows, a lone backslash is the top of the same drive.
            return new Path(root, other.names);
        }
        List<String> joined = new ArrayList<>(names);
        joined.addAll(other.names);
        return other.isAbsolute() ? other : new Path(root, joined);
    }

    public Path resolve(String other) {
        return resolve(of(other));
    }

    public Path resolveSibling(String other) {
        Path parent = getParent();
        return parent == null ? of(other) : parent.resolve(other);
    }

    public Path relativize(Path other) {
        if (!folded(root).equals(folded(other.root))) {
            throw new IllegalArgumentException("'other' has a different root");
        }
        List<String> from = normalize().names;
        List<String> to = other.normalize().names;
        int shared = 0;
        while (shared < Math.min(from.size(), to.size())
                && folded(from.get(shared)).equals(folded(to.get(shared)))) {
            shared++;
        }
        List<String> way = new ArrayList<>(Collections.nCopies(from.size() - shared, ".."));
        way.addAll(to.subList(shared, to.size()));
        return new Path("", way);
    }

    public Path toAbsolutePath() {
        return parse(Machines.current().workingFolder()).resolve(this);
    }

    public Path toRealPath(LinkOption... options) throws IOException {
        String real = Machines.current().realPath(toAbsolutePath().toString());
        if (real == null) {
            throw new NoSuchFileException(toString());
        }
        return parse(real);
    }

    public File toFile() {
        return new File(toString());
    }

    private static String folded(String text) {
        return Machines.current().isWindows() ? text.toLowerCase(Locale.ROOT) : text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Path && folded(toString()).equals(folded(other.toString()));
    }

    @Override
    public int hashCode() {
        return folded(toString()).hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
