package predictorder.javascript.standin.java.io;

import org.jspecify.annotations.Nullable;
import predictorder.javascript.machine.Machine;
import predictorder.javascript.machine.Machines;
import predictorder.javascript.standin.java.nio.file.Path;

public final class File {
    public static final char separatorChar = Path.separator().charAt(0);

    private final Path path;

    public File(String name) {
        path = Path.parse(name);
    }

    public File(File folder, String name) {
        this(folder.getPath() + Path.separator() + name);
    }

    public Path toPath() {
        return path;
    }

    public String getPath() {
        return path.toString();
    }

    public String getName() {
        Path name = path.getFileName();
        return name == null ? "" : name.toString();
    }

    public boolean exists() {
        return Machines.current().entry(getPath(), true) != null;
    }

    public boolean isFile() {
        return is("file");
    }

    public boolean isDirectory() {
        return is("folder");
    }

    private boolean is(String kind) {
        Machine.Entry entry = Machines.current().entry(getPath(), true);
        return entry != null && entry.getKind().equals(kind);
    }

    public String @Nullable [] list() {
        return Machines.current().list(getPath());
    }
}
