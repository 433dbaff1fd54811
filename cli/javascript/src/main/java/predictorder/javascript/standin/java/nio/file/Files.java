package predictorder.javascript.standin.java.nio.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import predictorder.javascript.machine.DescriptorInput;
import predictorder.javascript.machine.Machine;
import predictorder.javascript.machine.Machines;
import predictorder.javascript.standin.java.nio.file.attribute.BasicFileAttributes;

/** Only reads. The one {@link LinkOption} that exists says not to follow links. */
public final class Files {
    private Files() {}

    public static BasicFileAttributes readAttributes(Path path, Class<?> type, LinkOption... options)
            throws IOException {
        Machine.Entry entry = Machines.current().entry(path.toAbsolutePath().toString(), options.length == 0);
        if (entry == null) {
            throw new NoSuchFileException(path.toString());
        }
        return new BasicFileAttributes(entry);
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        Machine.Entry entry = Machines.current().entry(path.toString(), options.length == 0);
        return entry != null && new BasicFileAttributes(entry).isRegularFile();
    }

    public static long size(Path path) throws IOException {
        return readAttributes(path, BasicFileAttributes.class).size();
    }

    public static boolean isSymbolicLink(Path path) {
        return Machines.current().linkTarget(path.toString()) != null;
    }

    public static Path readSymbolicLink(Path path) throws IOException {
        String target = Machines.current().linkTarget(path.toString());
        if (target == null) {
            throw new NoSuchFileException(path.toString());
        }
        return Path.parse(target);
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = new DescriptorInput(path.toString())) {
            return in.readAllBytes();
        }
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        return new String(readAllBytes(path), charset);
    }
}
