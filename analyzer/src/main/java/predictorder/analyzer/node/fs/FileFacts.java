package predictorder.analyzer.node.fs;

import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.node.io.Bytes;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The objects that describe a file: {@code fs.Stats} and {@code fs.Dirent}. */
final class FileFacts {
    private static final String QUESTIONS =
            "isFile/0 isDirectory/0 isSymbolicLink/0 isBlockDevice/0 isCharacterDevice/0 isFIFO/0 isSocket/0";

    private static final double LATEST_TIME = 1e13;

    final NativeClass stats;
    final NativeClass dirent;
    private final FileSystem files;
    private final Io io;

    private FileFacts(FileSystem files) {
        this.files = files;
        this.io = files.io;
        this.stats = new FactsClass("Stats");
        this.dirent = new FactsClass("Dirent");
    }

    static FileFacts of(FileSystem files) {
        return files.io.realm.part(FileFacts.class, realm -> new FileFacts(files));
    }

    Value stats(FilePath path, Entry entry) {
        Bytes contents = entry.kind == Entry.Kind.FOLDER ? Bytes.unknown("folder") : entry.contents(io);
        Facts facts = new Facts(stats.prototype(), path, entry);
        Members members = new Members(io.realm, facts).enumerable();
        members.lazy(
                name -> name.equals("size") && contents.isKnown()
                        ? contents.length(io)
                        : Unknown.integer(
                                io.realm, name + " of " + path.shown(), 0, (double) JsNumber.MAX_SAFE_INTEGER),
                "dev mode nlink uid gid rdev blksize ino size blocks");
        members.lazy(
                name -> Unknown.number(io.realm, name + " of " + path.shown(), 1, LATEST_TIME),
                "atimeMs mtimeMs ctimeMs birthtimeMs");
        members.lazy(name -> new JsDate(io.realm, facts.get(name + "Ms")), "atime mtime ctime birthtime");
        return facts;
    }

    Value dirent(FilePath path, Entry entry) {
        JsObject facts = new Facts(dirent.prototype(), path, entry).put("name", io.realm.text(path.name()));
        FilePath parent = path.parent();
        if (io.major >= 18 && parent != null) {
            facts.put("parentPath", NodePaths.value(io.realm, parent.given()));
        }
        return facts;
    }

    private static final class Facts extends JsObject {
        private final FilePath path;
        private final Entry entry;

        Facts(JsObject prototype, FilePath path, Entry entry) {
            super(prototype);
            this.path = path;
            this.entry = entry;
        }
    }

    private final class FactsClass extends NativeClass {
        FactsClass(String name) {
            super(io.realm, name, 0, null);
        }

        @Override
        protected Value construct(Call call) {
            throw Stop.unsupported("new fs." + call.name());
        }

        @Override
        protected void definePrototype(Members members) {
            members.methods(this, QUESTIONS);
            io.hideDetails(members);
        }

        @Override
        public Value call(Call call) {
            Facts facts = call.self(Facts.class);
            return JsBoolean.of(
                    switch (call.name()) {
                        case "isFile" -> !files.disk.isFolder(facts.path, facts.entry);
                        case "isDirectory" -> files.disk.isFolder(facts.path, facts.entry);
                        default -> false;
                    });
        }
    }
}
