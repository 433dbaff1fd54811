package predictorder.analyzer.node.child;

import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/child_process.html#class-childprocess */
final class ChildProcessClass extends IoClass {
    private ChildProcessClass(Io io) {
        super(io, "ChildProcess", io.events.emitterClass());
    }

    static ChildProcessClass of(Io io) {
        return io.realm.part(ChildProcessClass.class, realm -> new ChildProcessClass(io));
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        io.events.becomeEmitter(self, Undefined.VALUE);
        self.put("connected", JsBoolean.FALSE)
                .put("signalCode", Null.VALUE)
                .put("exitCode", Null.VALUE)
                .put("killed", JsBoolean.FALSE);
        if (io.has(ChildChange.TIMED_OUT)) {
            self.put("timedOut", JsBoolean.FALSE);
        }
        self.put("spawnfile", Null.VALUE);
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<ChildProcess> children = Attachment.members(members, ChildProcess.class);
        children.method("kill", 1, (child, call) -> JsBoolean.of(child.kill(Signals.nameOf(realm, call.argument(0)))));
        children.procedure("ref", 0, (child, call) -> child.setReferenced(true));
        children.procedure("unref", 0, (child, call) -> child.setReferenced(false));
        if (io.has(ChildChange.DISPOSABLE)) {
            members.method(JsSymbol.DISPOSE, 0, call -> {
                if (!io.self(call).get("killed").isTruthy()) {
                    io.self(call).invoke("kill");
                }
                return Undefined.VALUE;
            });
        }
        io.gaps.hideDetails(members);
    }
}
