package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The stream classes of one realm. */
public final class Streams {
    public final IoClass base;
    public final IoClass readable;
    public final IoClass duplex;
    public final IoClass transform;
    final WritableClass writable;
    final IoClass passThrough;
    final IoClass readableState;
    final IoClass writableState;
    private final Io io;
    private long defaultBytes;
    private long defaultObjects = 16;

    private Streams(Io io) {
        this.io = io;
        this.defaultBytes = io.has(StreamChange.LARGE_BUFFERS) ? 65_536 : 16_384;
        this.base = new StreamClass(io);
        this.readable = new ReadableClass(io, base);
        this.writable = new WritableClass(io, base);
        this.duplex = new DuplexClass();
        this.transform = new TransformClass();
        this.passThrough = new PassThroughClass();
        this.readableState = new StateClass<>(io, "ReadableState", ReadSide.class, StateFields::ofReader);
        this.writableState = new StateClass<>(io, "WritableState", WriteSide.class, StateFields::ofWriter);
    }

    public static Streams of(Io io) {
        return io.realm.part(Streams.class, realm -> new Streams(io));
    }

    public IoClass writable() {
        return writable;
    }

    public long defaultHighWaterMark(boolean objectMode) {
        return objectMode ? defaultObjects : defaultBytes;
    }

    void setDefaultHighWaterMark(boolean objectMode, long value) {
        if (objectMode) {
            defaultObjects = value;
        } else {
            defaultBytes = value;
        }
    }

    /** {@code Readable.from}. */
    public JsObject from(Value iterable) {
        return IterableSource.stream(io, readable, iterable, Settings.NONE);
    }

    JsObject newObjectPassThrough() {
        return passThrough.create(io.realm.newObject().put("objectMode", JsBoolean.TRUE));
    }

    void missingMethod(StreamCore core, String method) {
        Value error = IoError.NOT_IMPLEMENTED.create(io, method);
        if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            throw new Thrown(error);
        }
        core.fail(error, false);
    }

    void defineWebAdapters(Members statics, String owner) {
        if (io.has(StreamChange.WEB_STREAM_ADAPTERS)) {
            statics.enumerable()
                    .method("fromWeb", 2, call -> FromWeb.adapt(io, owner, call.argument(0), call.argument(1)));
            statics.enumerable().method("toWeb", 2, call -> ToWeb.adapt(io, owner, call.argument(0), call.argument(1)));
        }
    }

    /** The members that readable and writable streams both have. */
    void defineDestruction(Members members) {
        members.enumerable().method("destroy", 2, call -> {
            StreamCore.of(call.self()).destroy(call.argument(0), call.argument(1));
            return call.self();
        });
        members.enumerable()
                .procedure("_undestroy", 0, call -> StreamCore.of(call.self()).revive());
        members.enumerable().procedure("_destroy", 2, call -> call.callback(1).call(Undefined.VALUE, call.argument(0)));
        members.accessor(
                "destroyed",
                StreamCore.getter(core -> JsBoolean.of(core.destroyed)),
                StreamCore.setter((core, given) -> core.destroyed = given.isTruthy()));
        if (io.has(StreamChange.OUTCOME_GETTERS)) {
            members.getter("closed", StreamCore.getter(core -> JsBoolean.of(core.closed)));
            members.getter("errored", StreamCore.getter(core -> core.errored));
        }
        if (io.has(StreamChange.ASYNC_DISPOSE)) {
            members.method(JsSymbol.ASYNC_DISPOSE, 0, call -> Awaiting.promised(io, promise -> dispose(call, promise)));
        }
        members.method(
                io.realm.symbolFor("nodejs.rejection"), 1, call -> io.self(call).invoke("destroy", call.argument(0)));
    }

    private void dispose(Call call, JsPromise promise) {
        JsObject self = io.self(call);
        boolean done = self.get(self.has(StreamCore.READ_STATE) ? "readableEnded" : "writableFinished")
                .isTruthy();
        Value abort = done ? Null.VALUE : Aborting.error(io.realm, Undefined.VALUE);
        if (!self.get("destroyed").isTruthy()) {
            self.invoke("destroy", abort);
        }
        Completion.of(
                io,
                self,
                error -> StreamPromises.settle(promise, error == abort ? Undefined.VALUE : error, Undefined.VALUE));
    }

    private final class DuplexClass extends IoClass {
        DuplexClass() {
            super(Streams.this.io, "Duplex", readable);
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            Settings options = new Settings(argument(arguments, 0));
            StreamCore core = StreamCore.create(io, self, options, true, true);

            if (options.get("readable") == JsBoolean.FALSE) {
                core.reader().setEnabled(JsBoolean.FALSE);
                core.reader().setOver(true);
            }
            if (options.get("writable") == JsBoolean.FALSE) {
                core.writer().setEnabled(JsBoolean.FALSE);
                core.writer().setOver(true);
            }
        }

        @Override
        protected void definePrototype(Members members) {
            writable.defineWriting(members);
        }

        @Override
        protected void defineStatics(Members members) {
            defineWebAdapters(members, "Duplex");
            if (io.has(StreamChange.COMPOSE)) {
                members.enumerable().method("from", 1, call -> Duplexes.from(io, call.argument(0)));
            }
        }
    }

    private final class TransformClass extends IoClass {
        private Value builtInFinal = Undefined.VALUE;

        TransformClass() {
            super(Streams.this.io, "Transform", duplex);
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            duplex.initialize(self, withSharedZeroLimit(argument(arguments, 0)));
            StreamCore core = StreamCore.of(self);
            core.adopt(new Settings(argument(arguments, 0)), "transform", "flush");
            core.transformer = new Transformer(core, builtInFinal);
        }

        @Override
        protected void definePrototype(Members members) {
            members.procedure(
                    "_write", 3, call -> transformer(call).write(call.argument(0), call.argument(1), call.argument(2)));
            members.procedure("_read", 0, call -> transformer(call).read());
            members.procedure("_transform", 3, call -> missingMethod(StreamCore.of(call.self()), "_transform()"));
            if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
                builtInFinal = io.callbacks.of(call -> transformer(call).flush(call.argument(0)));
                members.value("_final", builtInFinal);
            }
        }

        /** A Transform whose readable side buffers nothing does not buffer writes either, unless it is told to. */
        private Value withSharedZeroLimit(Value given) {
            Settings options = new Settings(given);
            Value limit = options.get(options.has("highWaterMark") ? "highWaterMark" : "readableHighWaterMark");
            if (!(limit instanceof JsNumber number && number.value == 0) || !io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
                return given;
            }
            Value writable = options.get("writableHighWaterMark");
            return options.copyInto(realm.newObject())
                    .put("highWaterMark", Null.VALUE)
                    .put("readableHighWaterMark", limit)
                    .put("writableHighWaterMark", writable.isTruthy() ? writable : limit);
        }

        private Transformer transformer(Call call) {
            Transformer transformer = StreamCore.of(call.self()).transformer;
            if (transformer == null) {
                throw Stop.unsupported(Phrase.of("io.not-a-stream"));
            }
            return transformer;
        }
    }

    private final class PassThroughClass extends IoClass {
        PassThroughClass() {
            super(Streams.this.io, "PassThrough", transform);
        }

        @Override
        public void initialize(JsObject self, Value... arguments) {
            transform.initialize(self, arguments);
        }

        @Override
        protected void definePrototype(Members members) {
            members.procedure(
                    "_transform", 3, call -> call.callback(2).call(Undefined.VALUE, Null.VALUE, call.argument(0)));
        }
    }
}
