package predictorder.analyzer.node.loop;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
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
        members.method("ref", 0, call -> setReferenced(call.self(Handle.class), true));
        members.method("unref", 0, call -> setReferenced(call.self(Handle.class), false));
        if (loop.has(LoopChange.TIMER_HANDLE_METHODS)) {
            members.method("hasRef", 0, call -> JsBoolean.of(call.self(Handle.class).immediate.referenced));
            members.accessor("_destroyed", call -> JsBoolean.of(call.self(Handle.class).immediate.done), call -> {
                throw Stop.unsupported("Immediate._destroyed = "
                        + Marks.excerpt(call.argument(0).describe()));
            });
        }
        members.method(JsSymbol.DISPOSE, 0, call -> {
            clear(call.self());
            return Undefined.VALUE;
        });
    }

    private Value setReferenced(Handle handle, boolean referenced) {
        loop.immediates.setReferenced(handle.immediate, referenced);
        return handle;
    }
}
