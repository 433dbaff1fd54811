package predictorder.analyzer.web.stream;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Displayed;

/** https://streams.spec.whatwg.org/#rs-class */
public final class ReadableStreamClass extends StreamInterface<ReadableStream> {
    private ReadableStreamClass(Realm realm) {
        super(realm, "ReadableStream", 0, ReadableStream.class);
    }

    public static ReadableStreamClass of(Realm realm) {
        return realm.part(ReadableStreamClass.class, ReadableStreamClass::new);
    }

    static NativeClass controllers(Realm realm) {
        return realm.part(ControllerType.class, ControllerType::new);
    }

    @Override
    protected Value construct(Call call) {
        return create(call.prototypeOr(prototype()), call.argument(0), call.argument(1));
    }

    /** {@code new ReadableStream(source, strategy)}. */
    public ReadableStream create(JsObject prototype, Value given, Value strategy) {
        StreamSteps steps = StreamSteps.of(realm);
        JsObject source = StreamArguments.underlying(realm, "source", given);
        SizedQueue queue = SizedQueue.of(realm, "strategy", strategy, 1);
        Value type = source.get("type");
        if (!type.isUndefined()) {
            throw type.toStr().equals("bytes")
                    ? Stop.unsupported("ReadableStream({ type: 'bytes' })")
                    : StreamArguments.invalidValue(
                            realm,
                            steps.isChromium ? Intrinsic.RANGE_ERROR : Intrinsic.TYPE_ERROR,
                            "source.type",
                            type);
        }
        Value start = StreamArguments.callback(realm, source, "source", "start");
        Controller controller = new Controller(steps, prototype, queue, source);
        Value started = start.isUndefined() ? start : start.call(source, controller);
        return controller.stream.startAfter(steps.ofStart(started));
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<ReadableStream> streams = receivers(members);
        streams.getter("locked", stream -> JsBoolean.of(stream.isLocked()));
        members.method("cancel", 0, promising(this::cancel));
        streams.method("getReader", 0, this::getReader);
        streams.method("pipeThrough", 1, this::pipeThrough);
        members.method("pipeTo", 1, promising(this::pipeTo));
        streams.method("tee", 0, (stream, call) -> realm.newArray(stream.tee()));
        streams.method("values", 0, (stream, call) -> {
            JsObject options = StreamArguments.options(realm, "options", call.argument(0));
            return ChunkIterator.over(stream, options.get("preventCancel").isTruthy());
        });
        members.target().put(JsSymbol.ASYNC_ITERATOR, members.target().get("values"), Property.HIDDEN);
    }

    @Override
    protected void defineStatics(Members members) {
        if (realm.has(WebStreamChange.FROM_ITERABLE) && realm.run.runtime.family() != JsRuntime.Family.CHROME) {
            members.enumerable().method("from", 1, call -> IterableChunks.stream(realm, call.argument(0)));
        }
    }

    private JsPromise cancel(ReadableStream stream, Call call) {
        if (stream.isLocked()) {
            throw new Thrown(Misuse.CANCEL_LOCKED.error(realm, "ReadableStream.cancel"));
        }
        return stream.cancel(call.argument(0));
    }

    private Value getReader(ReadableStream stream, Call call) {
        Value mode = StreamArguments.options(realm, "options", call.argument(0)).get("mode");
        if (mode.isUndefined()) {
            return stream.lock("ReadableStream.getReader");
        } else if (!mode.toStr().equals("byob")) {
            throw StreamArguments.invalidValue(realm, Intrinsic.TYPE_ERROR, "options.mode", mode);
        } else if (stream.holdsBytes || stream.isLocked()) {
            throw Stop.unsupported("ReadableStreamBYOBReader");
        }
        throw WebErrors.typeError(realm, "ERR_INVALID_ARG_VALUE", Marks.unknown("message that it is no byte stream"));
    }

    private Value pipeThrough(ReadableStream stream, Call call) {
        Value pair = call.argument(0);
        ReadableStream readable = StreamArguments.instance(
                realm, "transform.readable", option(pair, "readable"), ReadableStream.class, "ReadableStream");
        pipe(stream, option(pair, "writable"), call, Misuse.PIPE_THROUGH_LOCKED);
        return readable;
    }

    private JsPromise pipeTo(ReadableStream stream, Call call) {
        return pipe(stream, call.argument(0), call, Misuse.PIPE_TO_LOCKED);
    }

    private JsPromise pipe(ReadableStream source, Value given, Call call, Misuse ifLocked) {
        WritableStream destination =
                StreamArguments.instance(realm, "transform.writable", given, WritableStream.class, "WritableStream");
        JsObject options = StreamArguments.options(realm, "options", call.argument(1));
        StreamPipe.Terms terms = new StreamPipe.Terms(
                options.get("preventAbort").isTruthy(),
                options.get("preventCancel").isTruthy(),
                options.get("preventClose").isTruthy(),
                signal(options.get("signal")));
        if (source.isLocked() || destination.isLocked()) {
            Misuse misuse = source.isLocked() ? Misuse.PIPE_FROM_LOCKED : ifLocked;
            throw new Thrown(misuse.error(realm, "ReadableStream." + call.name()));
        }
        return StreamPipe.run(source, destination, terms, ifLocked == Misuse.PIPE_THROUGH_LOCKED);
    }

    private @Nullable AbortSignal signal(Value given) {
        return given.isUndefined()
                ? null
                : StreamArguments.instance(realm, "options.signal", given, AbortSignal.class, "AbortSignal");
    }

    /** Stands between a stream and the source that the program gave. */
    private static final class Controller extends JsObject implements ChunkSource, Displayed {
        final ReadableStream stream;
        private final JsObject source;
        private final Value pull;
        private final Value cancel;

        Controller(StreamSteps steps, JsObject streamPrototype, SizedQueue queue, JsObject source) {
            super(controllers(steps.realm).prototype());
            this.source = source;
            this.pull = StreamArguments.callback(steps.realm, source, "source", "pull");
            this.cancel = StreamArguments.callback(steps.realm, source, "source", "cancel");
            this.stream = new ReadableStream(steps, streamPrototype, queue, this, false);
        }

        @Override
        public @Nullable JsPromise pull(ReadableStream asking) {
            return pull.isUndefined() ? null : stream.steps.callForChunk(pull, source, this);
        }

        @Override
        public JsPromise cancel(Value reason) {
            return stream.steps.callForEnd(cancel, source, reason);
        }

        @Override
        public String displayedAttributes() {
            return stream.steps.isNode ? "" : "desiredSize";
        }

        ReadableStream open(String method) {
            if (!stream.takesChunks()) {
                throw Misuse.ofController(stream, "ReadableStreamDefaultController", method);
            }
            return stream;
        }
    }

    private static final class ControllerType extends StreamInterface<Controller> {
        ControllerType(Realm realm) {
            super(realm, "ReadableStreamDefaultController", 0, Controller.class);
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<Controller> controllers = receivers(members);
            controllers.getter("desiredSize", controller -> controller.stream.desiredSize());
            controllers.procedure(
                    "close", 0, (controller, call) -> controller.open("close").requestClose());
            controllers.procedure(
                    "enqueue",
                    0,
                    (controller, call) -> controller.open("enqueue").enqueue(call.argument(0)));
            controllers.procedure("error", 0, (controller, call) -> controller.stream.fail(call.argument(0)));
        }
    }
}
