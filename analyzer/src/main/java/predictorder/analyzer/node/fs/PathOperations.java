package predictorder.analyzer.node.fs;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** The calls that look at, make, move and remove files and folders. */
final class PathOperations {

    private static final int COPYFILE_EXCL = 1;
    private static final int OWNER_READS_AND_WRITES = 0b110_000_000;

    private final FileCall call;
    private final Disk disk;
    private final Io io;
    private final FilePath path;

    PathOperations(FileCall call) {
        this.call = call;
        this.disk = call.files().disk;
        this.io = call.files().io;
        this.path = call.path(0);
    }

    Operation exists() {
        return looking(() -> JsBoolean.of(disk.find(path, Disk.Need.ANSWER) != null));
    }

    Operation access(Value mode) {
        if (mode.typeOf().equals("number") && (mode.toInteger() % 2 == 1)) {
            throw Stop.unsupported("fs.access(…, X_OK)");
        }
        return new Operation(false, path).then(() -> disk.require(path, "access"));
    }

    private Operation looking(Supplier<Value> step) {
        return new Operation(false, path).giving(step);
    }

    private Operation changing(Runnable step) {
        return new Operation(true, path).then(step);
    }

    /** A step whose failure names both paths. */
    private Operation between(FilePath target, String syscall, Runnable step) {
        return new Operation(true, path, target).then(() -> {
            try {
                step.run();
            } catch (Failure failure) {
                throw failure.of(syscall, path, target);
            }
        });
    }

    Operation stat(Settings options) {
        if (options.flag("bigint", false)) {
            throw Stop.unsupported("fs.stat({ bigint })");
        }
        if (call.name().equals("lstat")) {
            disk.guessIfLinked(path);
        }
        boolean optional = !options.flag("throwIfNoEntry", true) && io.has(IoChange.THROW_IF_NO_ENTRY);
        return looking(() -> optional && disk.find(path, Disk.Need.ANSWER) == null
                ? Undefined.VALUE
                : FileFacts.of(call.files()).stats(path, disk.require(path, call.name())));
    }

    /** Permissions have no model, so only a mode that takes none from the owner is followed. */
    Operation changeMode() {
        if (!(call.argument(1) instanceof JsNumber mode)
                || (mode.toInt32() & OWNER_READS_AND_WRITES) != OWNER_READS_AND_WRITES) {
            throw Stop.unsupported("fs.chmod");
        }
        return new Operation(false, path).then(() -> disk.require(path, "chmod"));
    }

    Operation realPath() {
        disk.guessIfLinked(path);
        return looking(() -> {
            disk.require(path, call.promised() ? "realpath" : "lstat");
            return NodePaths.value(io.realm, path.key());
        });
    }

    Operation readFolder(Settings options) {
        boolean deep = options.flag("recursive", false);
        if (deep) {
            io.gaps.guessAbout("fs.readdir({ recursive })");
        }
        boolean withTypes = options.flag("withFileTypes", false);
        return looking(() -> {
            Entry folder = disk.requireFolder(path, "scandir");
            Collection<String> names = disk.namesIn(path, folder);
            if (names == null) {
                return Unknown.of(io.realm, UnknownType.OBJECT, "entries of " + path.shown());
            }
            if (deep) {
                disk.takeIn(path, folder);
                names = disk.below(path).keySet().stream()
                        .map(key -> key.substring(path.key().length() + 1))
                        .toList();
            }
            JsArray listed = io.realm.newArray();
            for (String name : names) {
                listed.add(withTypes ? describe(path.child(name)) : io.realm.text(name));
            }
            return listed;
        });
    }

    /** A name that is listed has no entry only if it is a link that leads nowhere. */
    private Value describe(FilePath listed) {
        Entry entry = disk.peek(listed);
        return FileFacts.of(call.files())
                .dirent(listed, entry == null ? new Entry(Entry.Kind.FILE, Bytes.EMPTY) : entry);
    }

    Operation openFolder(Settings options) {
        if (options.flag("recursive", false) || !options.get("bufferSize").isUndefined()) {
            throw Stop.unsupported("fs.opendir(…, options)");
        }
        return looking(() -> {
            disk.requireFolder(path, "opendir");
            return new OpenFolder(call.files(), call.argument(0));
        });
    }

    Operation makeFolder(Settings options) {
        boolean deep = options.flag("recursive", false);
        Operation operation = new Operation(true, path);
        return operation.then(() -> {
            if (deep) {
                FilePath first = makeMissingFolders(path);
                if (first != null && io.has(IoChange.MKDIR_GIVES_PATH)) {
                    operation.results = new Value[] {NodePaths.value(io.realm, first.given())};
                }
            } else if (disk.find(path, Disk.Need.ABSENT) == null) {
                disk.create(path, Entry.newFolder(true), "mkdir");
            } else {
                throw new Failure(Errno.EEXIST, "mkdir", path);
            }
        });
    }

    /** Returns the outermost folder that had to be made. */
    private @Nullable FilePath makeMissingFolders(FilePath folder) {
        Entry entry = disk.find(folder, Disk.Need.EITHER);
        if (entry != null && entry.kind == Entry.Kind.FILE) {
            throw new Failure(folder.equals(path) ? Errno.EEXIST : Errno.ENOTDIR, "mkdir", path);
        }
        if (entry != null) {
            entry.kind = Entry.Kind.FOLDER;
            return null;
        }
        FilePath parent = folder.parent();
        FilePath outer = parent == null ? null : makeMissingFolders(parent);
        disk.create(folder, Entry.newFolder(true), "mkdir");
        return outer == null ? folder : outer;
    }

    Operation makeTemporaryFolder() {
        return new Operation(true).giving(() -> {
            FilePath made = FilePath.of(path.given() + FileSystem.of(io).names.uniqueSuffix());
            try {
                disk.create(made, Entry.newFolder(true), "mkdtemp");
            } catch (Failure failure) {
                throw failure.of("mkdtemp", FilePath.of(path.given() + "XXXXXX"));
            }
            return io.realm.text(made.given());
        });
    }

    Operation unlink() {
        return changing(() -> {
            disk.requireFile(path, "unlink");
            disk.remove(path);
        });
    }

    Operation removeFolder(Settings options) {
        return options.flag("recursive", false) ? removeFolderDeeply() : changing(this::removeEmptyFolder);
    }

    private void removeEmptyFolder() {
        if (disk.holdsAnything(path, disk.requireFolder(path, "rmdir"))) {
            throw new Failure(Errno.ENOTEMPTY, "rmdir", path);
        }
        disk.remove(path);
    }

    private Operation removeFolderDeeply() {
        if (!io.has(IoChange.RECURSIVE_RMDIR) || io.has(IoChange.RECURSIVE_RMDIR_REMOVED)) {
            throw Stop.unsupported("fs.rmdir({ recursive })");
        }
        return remove(true, !io.has(IoChange.RMDIR_NEEDS_FOLDER));
    }

    Operation remove(Settings options) {
        return remove(options.flag("recursive", false), options.flag("force", false));
    }

    /** Node looks at the path twice before it removes it, and a folder takes longer still. */
    private Operation remove(boolean deep, boolean force) {
        Operation operation = changing(() -> {
            Entry entry = force ? disk.peek(path) : disk.require(path, "lstat");
            if (entry != null && entry.kind == Entry.Kind.FOLDER && !deep) {
                throw new Failure(Errno.EISDIR, "rm", path);
            }
            disk.remove(path);
        });
        operation.needed = force ? null : path;
        return operation.taking(force && disk.peek(path) == null ? 2 : 3);
    }

    Operation rename(FilePath target) {
        return between(target, "rename", () -> moveTo(target));
    }

    private void moveTo(FilePath target) {
        Entry entry = disk.require(path, "rename");
        Entry replaced = disk.peek(target);
        if (replaced != null && replaced != entry && replaced.kind == Entry.Kind.FOLDER) {
            if (entry.kind != Entry.Kind.FOLDER || disk.holdsAnything(target, replaced)) {
                throw new Failure(entry.kind == Entry.Kind.FOLDER ? Errno.ENOTEMPTY : Errno.EISDIR, "rename");
            }
        }
        disk.move(path, entry, target);
        if (entry.kind == Entry.Kind.FILE) {
            entry.announceChange(io, target, AccessObserver.FileChange.REPLACES);
        }
    }

    Operation copyFile(FilePath target) {
        return between(target, "copyfile", () -> {
            boolean exclusive = (call.argument(2).toInt32() & COPYFILE_EXCL) != 0;
            copy(path, target, exclusive ? "wx" : "w");
        });
    }

    private void copy(FilePath source, FilePath target, String flags) {
        Entry original = disk.requireFile(source, "copyfile");
        original.announceRead(io, source);
        Bytes contents = original.contents(io);
        OpenFile.open(io, disk, target, flags).write(contents, OpenFile.CURRENT);
    }

    /** Only a plain copy is followed: no filter, and neither path within the other. */
    Operation copyTree(FilePath target, Settings options) {
        String from = path.key() + "/";
        String to = target.key() + "/";
        if (!options.get("filter").isUndefined()
                || !options.flag("force", true)
                || from.startsWith(to)
                || to.startsWith(from)) {
            throw Stop.unsupported("fs.cp");
        }
        boolean deep = options.flag("recursive", false);
        Operation operation = new Operation(true, path, target).then(() -> {
            Entry root = disk.require(path, "lstat");
            disk.takeIn(path, root);
            if (root.kind == Entry.Kind.FOLDER ? !deep || !root.fullyKnown : root.kind != Entry.Kind.FILE) {
                throw Stop.unsupported("fs.cp");
            }
            copyEntry(path, root, target);
            new LinkedHashMap<>(disk.below(path)).forEach((key, entry) -> {
                String name = key.substring(from.length());
                copyEntry(path.child(name), entry, target.child(name));
            });
        });
        operation.needed = path;
        return operation.taking(3);
    }

    private void copyEntry(FilePath source, Entry entry, FilePath target) {
        io.realm.run.budget.charge(1);
        FilePath folder = entry.kind == Entry.Kind.FOLDER ? target : target.parent();
        if (folder != null) {
            makeMissingFolders(folder);
        }
        if (entry.kind != Entry.Kind.FOLDER) {
            copy(source, target, "w");
        }
    }
}
