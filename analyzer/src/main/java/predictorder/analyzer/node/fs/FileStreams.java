package predictorder.analyzer.node.fs;

import java.util.List;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.stream.StreamChange;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WriteArguments;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** The classes {@code fs.ReadStream} and {@code fs.WriteStream}. */
final class FileStreams {
    static final int CHUNK_SIZE = 65_536;

    final IoClass reading;
    final IoClass writing;
    private final FileSystem files;

    private FileStreams(FileSystem files) {
        this.files = files;
        this.reading = new FileStreamClass("ReadStream", Streams.of(files.io).readable, true);
        this.writing = new FileStreamClass("WriteStream", Streams.of(files.io).writable(), false);
    }

    static FileStreams of(FileSystem files) {
        return files.io.realm.part(FileStreams.class, realm -> new FileStreams(files));
    }

    private final class FileStreamClass extends IoClass {
        private final IoClass parent;
        private final boolean reads;
        private Value ownOpen = Undefined.VALUE;

        FileStreamClass(String name, IoClass parent, boolean reads) {
            super(files.io, name, parent);
            this.parent = parent;
            this.reads = reads;
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            FileCall call = new FileCall(files, "createReadStream", List.of(arguments), false);
            Settings given = call.options(1);
            if (given.has("fs")) {
                throw Stop.unsupported("fs.createReadStream({ fs })");
            }
            JsObject options = given.copyInto(realm.newObject());
            if (reads && !given.has("highWaterMark")) {
                options.put("highWaterMark", JsNumber.of(CHUNK_SIZE));
            }
            boolean modern = io.has(StreamChange.CONSTRUCT_AND_FINAL);
            options.put("autoDestroy", JsBoolean.of(modern && given.flag("autoClose", true)));
            options.put("emitClose", JsBoolean.of(modern && given.flag("emitClose", true)));
            options.put("defaultEncoding", reads ? Undefined.VALUE : given.get("encoding"));
            FileStream stream = new FileStream(files, self, call, reads);
            parent.initialize(self, options);
            if (!modern) {
                noteReplacedOpen(self);
                stream.startOnOldMajor();
            }
        }

        /** Node lets an {@code open} of the program's own open the file. */
        private void noteReplacedOpen(JsObject self) {
            if (self.get("open") != ownOpen) {
                realm.run.guess(Phrase.of("run.unmodelled-write", listedName() + ".open"));
            }
        }

        @Override
        protected void definePrototype(Members members) {
            if (ClassCatalog.of(listedName(), realm.run.runtime).has("open")) {
                ownOpen = Unmodelled.function(realm, listedName() + ".open");
                members.value("open", ownOpen);
            }
            ReceiverMembers<FileStream> streams = Attachment.members(members, FileStream.class);
            if (reads) {
                streams.procedure(
                        "_read",
                        1,
                        (stream, call) -> stream.read(call.argument(0).toLength()));
            } else {
                streams.procedure(
                        "_write",
                        3,
                        (stream, call) -> stream.write(io.chunks.bytesOf(call.argument(0), "utf8"), call.argument(2)));
                streams.procedure(
                        "_writev",
                        2,
                        (stream, call) -> stream.write(WriteArguments.joined(io, call.argument(0)), call.argument(1)));
            }
            streams.procedure("_destroy", 2, (stream, call) -> stream.destroy(call.argument(0), call.argument(1)));
            streams.procedure("close", 1, (stream, call) -> stream.close(call.argument(0)));
            if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
                streams.procedure("_construct", 1, (stream, call) -> {
                    noteReplacedOpen(io.self(call));
                    stream.construct(call.argument(0));
                });
            } else if (!reads) {
                streams.procedure("_final", 1, (stream, call) -> stream.finishOnOldMajor(call.argument(0)));
            }
            members.unmodelled("file stream.", "autoClose destroySoon");
            members.getter("pending", call -> JsBoolean.of(realm.get(call.self(), "fd") == Null.VALUE));
        }
    }
}
