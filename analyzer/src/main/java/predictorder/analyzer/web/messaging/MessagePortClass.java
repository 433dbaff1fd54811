package predictorder.analyzer.web.messaging;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.Listener;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/** {@code MessagePort}. */
public final class MessagePortClass extends WebClass {
    private MessagePortClass(Realm realm) {
        super(
                realm,
                "MessagePort",
                0,
                realm.run.runtime.isNode() ? new NodeEventTargetClass(realm) : EventTargetClass.of(realm));
    }

    public static MessagePortClass of(Realm realm) {
        return realm.part(MessagePortClass.class, MessagePortClass::new);
    }

    @Override
    protected Value construct(Call call) {
        if (realm.run.runtime.isNode()) {
            throw WebErrors.typeError(realm, "ERR_CONSTRUCT_CALL_INVALID", "Constructor cannot be called");
        }
        return super.construct(call);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return realm.run.runtime.isNode() ? construct(call) : super.callWithoutNew(call);
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<MessagePort> ports = ReceiverMembers.of(members, MessagePort.class);
        ports.queueing().isolated().procedure("postMessage", 1, this::postMessage);
        ports.queueing().procedure("start", 0, (port, call) -> port.start());
        ports.queueing().procedure("close", 0, MessagePortClass::close);
        EventTargetClass.defineHandlers(members, "message", "messageerror");
        if (realm.run.runtime.isNode()) {
            ports.procedure("ref", 0, (port, call) -> port.setReferenced(true));
            ports.procedure("unref", 0, (port, call) -> port.unreference());
            ports.method("hasRef", 0, (port, call) -> JsBoolean.of(port.isReferenced()));
        }
    }

    private void postMessage(MessagePort port, Call call) {
        require(call, "message");
        post(port, call);
    }

    /** Posts the call's first argument, and moves what its second lists. */
    public void post(MessagePort port, Call call) {
        StructuredClone clone = new StructuredClone(realm, "'postMessage' on 'MessagePort'")
                .from(port)
                .into(port.receivingRealm());
        Value data = realm.run.runtime.isNode()
                ? clone.copy(call.argument(0), NodeTransferList.read(realm, call.argument(1)))
                : clone.copy(call.argument(0), call.argument(1));
        port.send(clone.messageOf(data), clone.successors());
    }

    private static void close(MessagePort port, Call call) {
        if (call.argument(0).isCallable()) {
            port.addListener("close", call.argument(0), Listener.ONCE | Listener.NODE_STYLE);
        }
        port.close();
    }
}
