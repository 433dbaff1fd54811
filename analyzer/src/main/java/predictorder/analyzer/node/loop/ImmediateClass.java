package predictorder.analyzer.node.loop;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/timers.html#class-immediate */
final class ImmediateClass extends HandleClass {
    private static final class Handle extends JsObject {
        final Immediates.Immediate immediate;

        Handle(JsObject prototype, Immediates.Immediate immediate) {
            super(prototype);
            this.immediate = immediate;
        }
    }

    ImmediateClass(NodeLoop loop) {
        super(loop, "Immediate");
    }

    JsObject wrap(Immediates.Immediate immediate) {
        return new Handle(prototype(), immediate);
    }

    void clear(Value handle) {
        if (handle instanceof Handle known) {
            loop.immediates.clear(known.immediate);
        }
    }

    @Override
    protected void definePrototype(Members members) {
        super.definePrototype(members);
        members.methods(this, loop.profile.hasOneTimerHandle() ? "ref/0 unref/0 hasRef/0" : "ref/0 unref/0");
        members.method(JsSymbol.DISPOSE, 0, call -> {
            clear(call.self());
            return Undefined.VALUE;
        });
    }

    @Override
    public Value call(Call call) {
        Immediates.Immediate immediate = call.self(Handle.class).immediate;
        if (call.name().equals("hasRef")) {
            return JsBoolean.of(immediate.referenced);
        }
        loop.immediates.setReferenced(immediate, call.name().equals("ref"));
        return call.self();
    }
}
