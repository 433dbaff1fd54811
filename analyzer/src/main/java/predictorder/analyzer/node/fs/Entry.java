package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.web.data.Bytes;

/** A file or a folder. An open file keeps its entry when its name goes away. */
final class Entry {
    /** Something that was there before the program may be either until the program finds out. */
    enum Kind {
        FILE,
        FOLDER,
        EITHER
    }

    Kind kind;

    /** Whether the program made this folder, so that everything in it is known. */
    boolean fullyKnown;

    private final List<Bytes> pieces = new ArrayList<>();
    private long size;

    Entry(Kind kind, Bytes contents) {
        this.kind = kind;
        replace(contents);
    }

    static Entry newFolder(boolean fullyKnown) {
        Entry folder = new Entry(Kind.FOLDER, Bytes.EMPTY);
        folder.fullyKnown = fullyKnown;
        return folder;
    }

    Bytes contents(Io io) {
        if (pieces.size() > 1) {
            replace(Bytes.join(io.realm, pieces));
        }
        return pieces.get(0);
    }

    void replace(Bytes contents) {
        pieces.clear();
        size = 0;
        append(contents);
    }

    void append(Bytes data) {
        pieces.add(data);
        size += data.raw().length();
    }

    /** Whether a position, which counts as {@link Bytes#raw} does, is the end. */
    boolean endsAt(long position) {
        return position == size;
    }
}
