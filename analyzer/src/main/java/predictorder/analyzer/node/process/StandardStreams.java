package predictorder.analyzer.node.process;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.buffer.StringDecoder;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.io.Callbacks;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Standard output and error, taken to be pipes that never fill up, so that every write is synchronous. */
final class StandardStreams {
    private final NodeLoop loop;
    private final Realm realm;
    private @Nullable StreamObject out;
    private @Nullable StreamObject error;
    private boolean opened;

    StandardStreams(NodeLoop loop) {
        this.loop = loop;
        this.realm = loop.realm();
    }

    /** The console writes through the stream object, so a program that replaces its {@code write} sees every line. */
    void println(Stream stream, String line) {
        open();
        StreamObject object = stream == Stream.STDOUT ? out : error;
        if (object != null && object.get("write") != object.write) {
            object.invoke("write", realm.text(line + "\n"), realm.newFunction("", 1, call -> Undefined.VALUE));
        } else {
            realm.run.output.println(stream, object == null ? line : object.flushHeldBytes() + line);
            if (object != null) {
                object.latest = null;
            }
        }
    }

    void forward(Printed line) {
        StreamObject object = line.stream() == Stream.STDOUT ? out : error;
        if (object != null && object.get("write") != object.write) {
            object.invoke("write", Buffers.of(realm).from(realm.text(line.written()), Encoding.UTF8));
        } else {
            realm.run.output.pass(line);
        }
    }

    /** The first use loads Node's stream code, which takes long enough for a short timer to fall due. */
    void open() {
        if (!opened) {
            opened = true;
            realm.run.clock.allow(Clock.WARM_UP);
        }
    }

    JsObject object(Stream stream) {
        open();
        StreamObject object = new StreamObject(stream);
        if (stream == Stream.STDOUT) {
            out = object;
        } else {
            error = object;
        }
        return object;
    }

    private final class StreamObject extends Namespace {
        private static final List<String> TERMINAL_MEMBERS = List.of(
                "isTTY", "columns", "rows", "clearLine", "cursorTo", "moveCursor", "clearScreenDown", "hasColors");

        private static final List<String> FALSE_WHILE_OPEN = List.of(
                "destroyed", "closed", "writableEnded", "writableFinished", "writableNeedDrain", "writableObjectMode");

        private final Stream stream;
        private final Value write;
        private @Nullable Written latest;

        /** Whoever reads the pipe joins the bytes of a character that comes in two writes. */
        private @Nullable StringDecoder reader;

        StreamObject(Stream stream) {
            super(loop.realm(), EventEmitter.of(loop.realm()).prototype());
            this.stream = stream;
            this.write = new Members(loop.realm(), this).printing().isolated().function("write", 3, this::write);
        }

        @Override
        protected void defineMembers(Members members) {
            EventEmitter.of(realm).init(this, Undefined.VALUE);
            members.value("write", write);
            members.queueing().method("end", 3, this::end);
            members.value("fd", JsNumber.of(stream == Stream.STDOUT ? 1 : 2));
            members.value("writable", JsBoolean.TRUE);
            members.value("_isStdio", JsBoolean.TRUE);
            for (String name : TERMINAL_MEMBERS) {
                members.lazy(name, this::missingOnPipe);
            }
            ClassCatalog listed = ClassCatalog.of("stdout", realm.run.runtime);
            for (String name : FALSE_WHILE_OPEN) {
                if (listed.has(name)) {
                    members.value(name, JsBoolean.FALSE);
                }
            }
            if (listed.has("errored")) {
                members.value("errored", Null.VALUE);
            }
            ClassCatalog.complete(realm, "stdout", this);
        }

        private Value missingOnPipe() {
            realm.run.assume(Phrase.of("process.assume-pipe"));
            return Undefined.VALUE;
        }

        private Value write(Call call) {
            realm.run.output.write(stream, textOf(call.argument(0), call.argument(1)));
            Value callback = call.argument(call.argument(1).isCallable() ? 1 : 2);
            if (callback instanceof JsFunction && NodeProcess.of(realm).isWorker) {
                realm.run.guess(Phrase.of("threads.guess-write-callback"));
            }
            if (latest != null || callback instanceof JsFunction) {
                realm.run.touchHost();
            }
            if (latest != null && latest.callback == callback && realm.has(CoreChange.SHARED_WRITE_TICK)) {
                latest.writes++;
            } else if (callback instanceof JsFunction) {
                latest = new Written(callback);
                loop.nextTick(latest);
            } else {
                latest = null;
            }
            return JsBoolean.TRUE;
        }

        /** The stream reports its end but stays open, as Node never closes it. */
        private Value end(Call call) {
            realm.run.guess(Phrase.of("process.assume-end"));
            if (!call.argument(0).isNullish() && !call.argument(0).isCallable()) {
                realm.run.output.write(stream, textOf(call.argument(0), call.argument(1)));
            }
            Value callback = call.argument(Math.max(0, call.count() - 1));
            loop.nextTick(Job.of(realm.run, "process.label-written", () -> {
                Callbacks.callIfGiven(callback);
                EventEmitter.of(realm).emit(this, "finish");
                EventEmitter.of(realm).emit(this, "close");
            }));
            return this;
        }

        /** Writes in a row that have the same callback share one tick. */
        private final class Written extends Job {
            private final Value callback;
            private int writes = 1;

            Written(Value callback) {
                super(loop.realm().run, "process.label-written");
                this.callback = callback;
            }

            @Override
            protected void execute() {
                latest = null;
                while (writes-- > 0) {
                    callback.call(
                            Undefined.VALUE,
                            realm.has(CoreChange.WRITE_CALLBACK_GETS_NULL) ? new Value[] {Null.VALUE} : NONE);
                }
            }
        }

        /** Gives up on the bytes of an unfinished character, since other text follows. */
        private String flushHeldBytes() {
            return reader == null ? "" : reader.end().toStr();
        }

        private String textOf(Value chunk, Value encoding) {
            if (chunk instanceof JsString && encoding instanceof JsString) {
                return textOf(Buffers.of(realm).from(chunk, Encoding.require(realm, encoding)), Undefined.VALUE);
            }
            if (Buffers.holdsBytes(chunk)) {
                reader = reader != null ? reader : new StringDecoder(realm, Encoding.UTF8);
                return reader.write(chunk).toText();
            }
            if (chunk instanceof JsString
                    || (chunk instanceof Unknown unknown && unknown.type() != UnknownType.NUMBER)) {
                // Each write is encoded by itself, so half of a surrogate pair cannot join the next one's half.
                String text = chunk.toText().isEmpty() ? "" : flushHeldBytes() + chunk.toText();
                int last = text.length() - 1;
                return last >= 0 && Character.isHighSurrogate(text.charAt(last))
                        ? text.substring(0, last) + '\uFFFD'
                        : text;
            }
            throw NodeErrors.invalidArgType(
                    realm, "chunk", "of type string or an instance of Buffer, TypedArray, or DataView", chunk);
        }
    }
}
