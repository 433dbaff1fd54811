package predictorder.analyzer.testing.kit;

import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A timer of a {@link FakeClock}, and its handle. */
final class FakeTimer extends JsObject {
    /** Which function made it. */
    enum Kind {
        TIMEOUT,
        INTERVAL,
        IMMEDIATE
    }

    final Kind kind;
    final Value callback;
    final Value[] arguments;
    final long id;
    final double delay;
    double due;

    FakeTimer(JsObject prototype, Kind kind, long id, double delay, Value callback, Value[] arguments) {
        super(prototype);
        this.kind = kind;
        this.id = id;
        this.delay = delay;
        this.callback = callback;
        this.arguments = arguments;
    }

    void fire() {
        callback.call(Undefined.VALUE, arguments.clone());
    }
}
