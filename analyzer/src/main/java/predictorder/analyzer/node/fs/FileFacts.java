package predictorder.analyzer.node.fs;

import java.util.List;
import predictorder.analyzer.builtins.date.JsDate;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** The objects that describe a file: {@code fs.Stats} and {@code fs.Dirent}. */
final class FileFacts {

    private static final List<String> TIMES = List.of("atime", "mtime", "ctime", "birthtime");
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
        long unread = entry.unreadSize();
        Bytes contents = entry.kind == Entry.Kind.FOLDER || unread >= 0 ? Bytes.unknown("size") : entry.contents(io);
        Facts facts = new Facts(stats.prototype(), path, entry);
        Members members = new Members(io.realm, facts).enumerable();
        for (String name : List.of("dev", "mode", "nlink", "uid", "gid", "rdev", "blksize", "ino")) {
            members.lazy(name, () -> unknownInteger(name, path));
        }
        members.lazy(
                "size",
                () -> unread >= 0
                        ? JsNumber.of((double) unread)
                        : contents.isKnown() ? io.chunks.lengthOf(contents) : unknownInteger("size", path));
        members.lazy("blocks", () -> unknownInteger("blocks", path));
        for (String time : TIMES) {
            members.lazy(time + "Ms", () -> Unknown.number(io.realm, time + "Ms of " + path.shown(), 1, LATEST_TIME));
        }
        for (String time : TIMES) {
            members.lazy(time, () -> new JsDate(io.realm, facts.get(time + "Ms")));
        }
        return facts;
    }

    private Value unknownInteger(String name, FilePath path) {
        return Unknown.integer(io.realm, name + " of " + path.shown(), 0, (double) JsNumber.MAX_SAFE_INTEGER);
    }

    Value dirent(FilePath path, Entry entry) {
        files.disk.guessIfLinked(path);
        JsObject facts = new Facts(dirent.prototype(), path, entry).put("name", io.realm.text(path.name()));
        FilePath parent = path.parent();
        if (io.has(IoChange.PARENT_PATH) && parent != null) {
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

    private final class FactsClass extends CoreClass {
        FactsClass(String name) {
            super(io.realm, name, 0, null);
        }

        @Override
        protected Value construct(Call call) {
            throw Stop.unsupported("new fs." + call.name());
        }

        @Override
        protected void definePrototype(Members members) {
            ReceiverMembers<Facts> questions = new ReceiverMembers<>(members, call -> call.self(Facts.class));
            questions.method("isFile", 0, (facts, call) -> JsBoolean.of(!isFolder(facts)));
            questions.method("isDirectory", 0, (facts, call) -> JsBoolean.of(isFolder(facts)));
            for (String name : List.of("isSymbolicLink", "isBlockDevice", "isCharacterDevice", "isFIFO", "isSocket")) {
                questions.method(name, 0, (facts, call) -> JsBoolean.FALSE);
            }
            io.gaps.hideDetails(members);
        }

        private boolean isFolder(Facts facts) {
            return files.disk.isFolder(facts.path, facts.entry);
        }
    }
}
