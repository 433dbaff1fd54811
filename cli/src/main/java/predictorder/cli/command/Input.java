package predictorder.cli.command;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Source;
import predictorder.grammar.syntax.SourceFile;

/** A text that the command line names, and that has not been read yet. */
public sealed interface Input {
    int MAX_MEGABYTES = 16;

    String name();

    Source read() throws UnreadableException;

    /** The text of an answer or a document. Unlike a program, it cannot be judged with characters missing. */
    static String intactText(Source source) throws UnreadableException {
        SourceFile file = source.file();
        int at = file.nextReplaced(0);
        if (at >= 0) {
            throw new UnreadableException("cli.not-utf8", file.name(), file.lineOf(at), file.columnOf(at));
        }
        return file.text();
    }

    /** A file on disk. */
    record Disk(String name) implements Input {
        @Override
        public Source read() throws UnreadableException {
            return decode(name, bytes(), name);
        }

        byte[] bytes() throws UnreadableException {
            File file = new File(name);
            try (InputStream in = new FileInputStream(file)) {
                return readAll(name, in);
            } catch (IOException e) {
                throw new UnreadableException(
                        file.isDirectory() ? "cli.is-folder" : file.exists() ? "cli.unreadable" : "cli.no-such-file",
                        name);
            }
        }
    }

    /** Standard input, which may stand for a file that is not saved yet. */
    record Stdin(InputStream in, @Nullable String savedAs) implements Input {
        @Override
        public String name() {
            return savedAs == null ? "<stdin>" : savedAs;
        }

        @Override
        public Source read() throws UnreadableException {
            return decode(name(), bytes(), savedAs);
        }

        byte[] bytes() throws UnreadableException {
            try {
                return readAll(name(), in);
            } catch (IOException e) {
                throw new UnreadableException("cli.unreadable", name());
            }
        }
    }

    /** Code from the command line. */
    record Code(String name, String text) implements Input {
        @Override
        public Source read() {
            return Source.of(name, text);
        }
    }

    /** A folder in which programs were to be found, and that cannot be listed. */
    record Unlisted(String name) implements Input {
        @Override
        public Source read() throws UnreadableException {
            throw new UnreadableException("cli.unreadable", name);
        }
    }

    private static byte[] readAll(String name, InputStream in) throws IOException, UnreadableException {
        int limit = MAX_MEGABYTES << 20;
        // The wrapper only reads. FileInputStream's own readNBytes seeks, which fails on a pipe.
        byte[] bytes = new DataInputStream(in).readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new UnreadableException("cli.too-large", name, MAX_MEGABYTES);
        }
        return bytes;
    }

    private static Source decode(String name, byte[] bytes, @Nullable String path) throws UnreadableException {
        if (path != null && (path.endsWith("/") || List.of("", ".", "..").contains(new File(path).getName()))) {
            throw new UnreadableException("cli.no-such-file", name);
        }
        try {
            return new Source(SourceFile.decode(name, bytes), path == null ? null : Path.of(path));
        } catch (InvalidPathException e) {
            throw new UnreadableException("cli.unreadable", name);
        }
    }
}
