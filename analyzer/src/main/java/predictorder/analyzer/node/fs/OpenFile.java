package predictorder.analyzer.node.fs;

import java.util.Arrays;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.access.AccessObserver.FileChange;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.web.data.Bytes;

/** What a file descriptor stands for. Positions count as {@link Bytes#raw} does. */
final class OpenFile {
    /** Stands for the file's own position, which moves with each read and write. */
    static final long CURRENT = -1;

    final FilePath path;
    final Entry entry;
    boolean closed;
    private final Io io;
    private final String flags;
    private long position;

    private OpenFile(Io io, FilePath path, Entry entry, String flags) {
        this.io = io;
        this.path = path;
        this.entry = entry;
        this.flags = flags;
    }

    /** Opens it as https://nodejs.org/api/fs.html#file-system-flags says. */
    static OpenFile open(Io io, Disk disk, FilePath path, String flags) {
        if (path.isDevice()) {
            return openDevice(io, path, flags);
        }
        if (flags.startsWith("r")) {
            return new OpenFile(io, path, disk.require(path, "open"), flags);
        }
        boolean exclusive = flags.contains("x");
        boolean appends = flags.contains("a");
        Entry entry = exclusive || appends
                ? disk.find(path, exclusive ? Disk.Need.ABSENT : Disk.Need.EITHER)
                : disk.peek(path);
        if (entry == null) {
            entry = disk.create(path, new Entry(Entry.Kind.FILE, Bytes.EMPTY), "open");
        } else if (exclusive || entry.kind == Entry.Kind.FOLDER) {
            throw new Failure(exclusive ? Errno.EEXIST : Errno.EISDIR, "open", path);
        } else if (!appends) {
            entry.replace(Bytes.EMPTY);
        }
        entry.kind = Entry.Kind.FILE;
        entry.announceChange(io, path, exclusive || appends ? FileChange.SHARES : FileChange.ALTERS);
        return new OpenFile(io, path, entry, flags);
    }

    /** A device keeps nothing from one opening to the next. */
    static OpenFile openDevice(Io io, FilePath path, String flags) {
        Bytes contents = switch (path.key()) {
            case "/dev/null" -> Bytes.EMPTY;
            case StandardInput.PATH -> StandardInput.of(io).open();
            default -> throw Stop.unsupported(path.shown());
        };
        return new OpenFile(io, path, new Entry(Entry.Kind.FILE, contents), flags);
    }

    void requireOpen(String syscall) {
        if (closed) {
            throw new Failure(Errno.EBADF, syscall);
        }
    }

    /** Unknown contents are taken to be small, so one read gets all of them. */
    Bytes read(long most, long from) {
        if (closed || !(flags.startsWith("r") || flags.contains("+"))) {
            throw new Failure(Errno.EBADF, "read");
        }
        if (entry.kind == Entry.Kind.FOLDER) {
            throw new Failure(Errno.EISDIR, "read");
        }
        entry.announceRead(io, path);
        Bytes contents = entry.contents(io);
        int size = contents.raw().length();
        int start = (int) Math.min(from == CURRENT ? position : from, size);
        int end = contents.isKnown() ? start + (int) Math.min(most, size - start) : size;
        if (!contents.isKnown() && start > 0 && from != CURRENT) {
            throw Stop.unsupported(Phrase.of("io.unknown-position", path.shown()));
        }
        position = from == CURRENT ? end : position;
        io.realm.run.budget.allocate(end - start);
        return new Bytes(contents.raw().substring(start, end));
    }

    void write(Bytes data, long at) {
        if (closed || (flags.startsWith("r") && !flags.contains("+"))) {
            throw new Failure(Errno.EBADF, "write");
        }
        long start = at == CURRENT ? position : at;
        position += at == CURRENT ? data.raw().length() : 0;
        place(data, start);
        boolean shares = flags.contains("a") || flags.contains("x");
        entry.announceChange(
                io, path, shares ? FileChange.SHARES : start == 0 ? FileChange.REPLACES : FileChange.ALTERS);
    }

    private void place(Bytes data, long start) {
        if (flags.contains("a") || entry.endsAt(start)) {
            entry.append(data);
            return;
        }
        Bytes old = entry.contents(io);
        if (!old.isKnown() || !data.isKnown()) {
            entry.replace(Bytes.unknown("overwritten contents of " + path.shown()));
            return;
        }
        String padded = resized(Math.max(old.raw().length(), start + data.raw().length()))
                .raw();
        entry.replace(new Bytes(padded.substring(0, (int) start)
                + data.raw()
                + padded.substring((int) start + data.raw().length())));
    }

    void truncate(long length) {
        requireOpen("ftruncate");
        boolean known = length == 0 || entry.contents(io).isKnown();
        entry.replace(known ? resized(length) : Bytes.unknown("start of " + path.shown()));
        entry.announceChange(io, path, FileChange.ALTERS);
    }

    private Bytes resized(long length) {
        io.realm.run.budget.allocate(length);
        return Bytes.of(Arrays.copyOf(entry.contents(io).toArray(), (int) length));
    }
}
