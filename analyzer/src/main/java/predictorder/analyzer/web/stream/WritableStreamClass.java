package predictorder.analyzer.web.stream;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** https://streams.spec.whatwg.org/#ws-class */
public final class WritableStreamClass extends StreamInterface<WritableStream> {
    private WritableStreamClass(Realm realm) {
        super(realm, "WritableStream", 0, WritableStream.class);
    }

    public static WritableStreamClass of(Realm realm) {
        return realm.part(WritableStreamClass.class, WritableStreamClass::new);
    }

    static NativeClass controllers(Realm realm) {
        return realm.part(ControllerType.class, ControllerType::new);
    }

    @Override
    protected Value construct(Call call) {
        return create(call.prototypeOr(prototype()), call.argument(0), call.argument(1));
    }

    /** {@code new WritableStream(sink, strategy)}. */
    public WritableStream create(JsObject prototype, Value given, Value strategy) {
        StreamSteps steps = StreamSteps.of(realm);
        JsObject sink = StreamArguments.underlying(realm, "sink", given);
        SizedQueue queue = SizedQueue.of(realm, "strategy", strategy, 1);
        StreamArguments.refuseType(realm, sink, "type", "type");
        Value start = StreamArguments.callback(realm, sink, "sink", "start");
        Controller controller = new Controller(steps, prototype, queue, sink);
        controller.stream.startAfter(steps.ofStart(start.isUndefined() ? start : start.call(sink, controller)));
        return controller.stream;
    }

    @Override
    protected void defineMembers(Members members) {
        receivers(members).getter("locked", stream -> JsBoolean.of(stream.isLocked()));
        members.method("abort", 0, promising((stream, call) -> {
            refuse(stream.isLocked(), Misuse.ABORT_LOCKED, call);
            return stream.abort(call.argument(0));
        }));
        members.method("close", 0, promising((stream, call) -> {
            refuse(stream.isLocked(), Misuse.CLOSE_LOCKED, call);
            refuse(stream.isClosing(), Misuse.STREAM_CLOSES_TWICE, call);
            return stream.close();
        }));
        receivers(members).method("getWriter", 0, (stream, call) -> stream.lock("WritableStream.getWriter"));
    }

    private void refuse(boolean applies, Misuse misuse, Call call) {
        if (applies) {
            throw new Thrown(misuse.error(realm, "WritableStream." + call.name()));
        }
    }

    /** Stands between a stream and the sink that the program gave. */
    private static final class Controller extends JsObject implements ChunkSink, Displayed {
        final WritableStream stream;
        private final JsObject sink;
        private final Value write;
        private final Value close;
        private final Value abort;

        Controller(StreamSteps steps, JsObject streamPrototype, SizedQueue queue, JsObject sink) {
            super(controllers(steps.realm).prototype());
            this.sink = sink;
            this.write = StreamArguments.callback(steps.realm, sink, "sink", "write");
            this.close = StreamArguments.callback(steps.realm, sink, "sink", "close");
            this.abort = StreamArguments.callback(steps.realm, sink, "sink", "abort");
            this.stream = new WritableStream(steps, streamPrototype, queue, this);
        }

        @Override
        public JsPromise write(Value chunk) {
            return stream.steps.callForChunk(write, sink, chunk, this);
        }

        @Override
        public JsPromise close() {
            return stream.steps.callForEnd(close, sink);
        }

        @Override
        public JsPromise abort(Value reason) {
            return stream.steps.callForEnd(abort, sink, reason);
        }

        @Override
        public @Nullable String displayedAttributes() {
            return null;
        }
    }

    private static final class ControllerType extends StreamInterface<Controller> {
        ControllerType(Realm realm) {
            super(realm, "WritableStreamDefaultController", 0, Controller.class);
        }

        @Override
        protected void defineMembers(Members members) {
            receivers(members).getter("signal", controller -> controller.stream.signal);
            receivers(members).procedure("error", 0, (controller, call) -> controller.stream.fail(call.argument(0)));
        }
    }
}
