package predictorder.analyzer.web.stream;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Displayed;

/** https://streams.spec.whatwg.org/#ts-class */
public final class TransformStreamClass extends StreamInterface<TransformStream> {
    private TransformStreamClass(Realm realm) {
        super(realm, "TransformStream", 0, TransformStream.class);
    }

    public static TransformStreamClass of(Realm realm) {
        return realm.part(TransformStreamClass.class, TransformStreamClass::new);
    }

    static NativeClass controllers(Realm realm) {
        return realm.part(ControllerType.class, ControllerType::new);
    }

    static JsObject controllerOf(Realm realm, TransformStream stream) {
        return new Controller(controllers(realm).prototype(), stream);
    }

    @Override
    protected Value construct(Call call) {
        return create(call.prototypeOr(prototype()), call.argument(0), call.argument(1), call.argument(2));
    }

    /** {@code new TransformStream(transformer)}. */
    public TransformStream create(JsObject transformer) {
        return create(prototype(), transformer, Undefined.VALUE, Undefined.VALUE);
    }

    private TransformStream create(JsObject prototype, Value given, Value writableStrategy, Value readableStrategy) {
        StreamSteps steps = StreamSteps.of(realm);
        JsObject transformer = StreamArguments.underlying(realm, "transformer", given);
        SizedQueue input = SizedQueue.of(realm, "writableStrategy", writableStrategy, 1);
        SizedQueue output = SizedQueue.of(realm, "readableStrategy", readableStrategy, 0);
        StreamArguments.refuseType(realm, transformer, "readableType", "transformer.readableType");
        StreamArguments.refuseType(realm, transformer, "writableType", "transformer.writableType");
        TransformStream.Callbacks callbacks = new TransformStream.Callbacks(
                transformer,
                callback(transformer, "start"),
                callback(transformer, "transform"),
                callback(transformer, "flush"),
                steps.isNodeWith(WebStreamChange.TRANSFORMER_CANCEL)
                        ? callback(transformer, "cancel")
                        : Undefined.VALUE);
        TransformStream stream = new TransformStream(steps, prototype, callbacks, input, output);
        stream.start();
        return stream;
    }

    private Value callback(JsObject transformer, String name) {
        return StreamArguments.callback(realm, transformer, "transformer", name);
    }

    @Override
    protected void defineMembers(Members members) {
        receivers(members).getter("readable", stream -> stream.readable);
        receivers(members).getter("writable", stream -> stream.writable);
    }

    private static final class Controller extends JsObject implements Displayed {
        final TransformStream stream;

        Controller(JsObject prototype, TransformStream stream) {
            super(prototype);
            this.stream = stream;
        }

        @Override
        public @Nullable String displayedAttributes() {
            return null;
        }
    }

    private static final class ControllerType extends StreamInterface<Controller> {
        ControllerType(Realm realm) {
            super(realm, "TransformStreamDefaultController", 0, Controller.class);
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<TransformStream> streams =
                    new ReceiverMembers<>(members, call -> receiver(call, Controller.class).stream);
            streams.getter("desiredSize", stream -> stream.readable.desiredSize());
            streams.procedure("enqueue", 0, (stream, call) -> stream.enqueue(call.argument(0)));
            streams.procedure("error", 0, (stream, call) -> stream.fail(call.argument(0)));
            streams.procedure("terminate", 0, (stream, call) -> stream.terminate());
        }
    }
}
