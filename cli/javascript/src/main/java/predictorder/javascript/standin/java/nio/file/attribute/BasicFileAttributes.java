package predictorder.javascript.standin.java.nio.file.attribute;

import java.nio.file.attribute.FileTime;
import predictorder.javascript.machine.Machine;

public final class BasicFileAttributes {
    private final Machine.Entry entry;

    public BasicFileAttributes(Machine.Entry entry) {
        this.entry = entry;
    }

    public boolean isRegularFile() {
        return entry.getKind().equals("file");
    }

    public boolean isDirectory() {
        return entry.getKind().equals("folder");
    }

    public boolean isSymbolicLink() {
        return entry.getKind().equals("link");
    }

    public boolean isOther() {
        return entry.getKind().equals("other");
    }

    public long size() {
        return (long) entry.getSize();
    }

    public Object fileKey() {
        return entry.getKey();
    }

    public FileTime lastModifiedTime() {
        return FileTime.fromMillis((long) entry.getModified());
    }
}
