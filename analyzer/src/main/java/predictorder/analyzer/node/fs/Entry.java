package predictorder.analyzer.node.fs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Fixtures.Fixture;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.run.access.AccessObserver;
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

    /** Whether everything in this folder is known, as in one that the program made. */
    boolean fullyKnown;

    private final List<Bytes> pieces = new ArrayList<>();
    private long size;

    /** A real file is read only when its contents are needed. */
    private @Nullable Fixture unread;

    Entry(Kind kind, Bytes contents) {
        this.kind = kind;
        replace(contents);
    }

    Entry(Fixture real) {
        this.kind = Kind.FILE;
        this.unread = real;
        this.size = real.size();
    }

    static Entry newFolder(boolean fullyKnown) {
        Entry folder = new Entry(Kind.FOLDER, Bytes.EMPTY);
        folder.fullyKnown = fullyKnown;
        return folder;
    }

    /** Its size, if it is a real file whose contents have not been needed; else -1. */
    long unreadSize() {
        return unread == null ? -1 : size;
    }

    Bytes contents(Io io) {
        if (unread != null) {
            Bytes start = new Bytes(unread.bytes());
            io.realm.run.budget.allocate(start.raw().length());
            pieces.add(0, start);
            unread = null;
        }
        if (pieces.size() > 1) {
            replace(Bytes.join(io.realm, pieces));
        }
        return pieces.get(0);
    }

    /** Tells the run's observer, if it has one, that the program reads this file. */
    void announceRead(Io io, FilePath path) {
        AccessObserver observer = io.realm.run.observer();
        if (observer != null && !path.isDevice()) {
            observer.readsFile(path.key(), knownContents(io));
        }
    }

    void announceChange(Io io, FilePath path, AccessObserver.FileChange change) {
        AccessObserver observer = io.realm.run.observer();
        if (observer != null && !path.isDevice()) {
            boolean isWhole = change != AccessObserver.FileChange.SHARES && unread == null;
            observer.changesFile(path.key(), change, isWhole ? knownContents(io) : null);
        }
    }

    private @Nullable String knownContents(Io io) {
        Bytes contents = contents(io);
        return contents.isKnown() ? contents.raw() : null;
    }

    void replace(Bytes contents) {
        unread = null;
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
