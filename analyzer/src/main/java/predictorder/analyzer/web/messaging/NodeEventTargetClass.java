package predictorder.analyzer.web.messaging;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.CustomEventClass;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.Listener;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.WebClass;

/** The parent class that gives Node's ports the methods of an event emitter. */
final class NodeEventTargetClass extends WebClass {
    NodeEventTargetClass(Realm realm) {
        super(realm, "NodeEventTarget", 0, EventTargetClass.of(realm));
    }

    @Override
    protected Value construct(Call call) {
        throw Stop.unsupported("new NodeEventTarget");
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<MessagePort> ports = ReceiverMembers.of(members, MessagePort.class);
        ports.chainable("on", 2, (port, call) -> listen(port, call, 0));
        ports.chainable("addListener", 2, (port, call) -> listen(port, call, 0));
        ports.chainable("once", 2, (port, call) -> listen(port, call, Listener.ONCE));
        ports.chainable("off", 3, NodeEventTargetClass::removeListener);
        ports.chainable("removeListener", 3, NodeEventTargetClass::removeListener);
        ports.chainable(
                "removeAllListeners",
                1,
                (port, call) -> port.dropListeners(
                        call.argument(0).isUndefined() ? port.listeners() : port.listeners(eventType(call))));
        ports.method(
                "listenerCount",
                1,
                (port, call) -> JsNumber.of(port.listeners(eventType(call)).size()));
        ports.method("emit", 2, this::emit);
    }

    private static String eventType(Call call) {
        return call.argument(0).toStr();
    }

    private void listen(MessagePort port, Call call, int flags) {
        EventTargetClass.of(realm).addOnNode(port, call.argument(0), call.argument(1), Listener.NODE_STYLE | flags);
    }

    private static void removeListener(MessagePort port, Call call) {
        port.invoke("removeEventListener", call.argument(0), call.argument(1), call.argument(2));
    }

    private Value emit(MessagePort port, Call call) {
        String type = eventType(call);
        Value data = call.argument(1);
        boolean heard = !port.listeners(type).isEmpty();
        WebEvent event = type.equals("message") || type.equals("messageerror")
                ? MessageEventClass.of(realm).create(type)
                : CustomEventClass.of(realm).create(type).with("detail", data.isUndefined() ? Null.VALUE : data);
        port.dispatch(event.with("data", data).untrusted());
        return JsBoolean.of(heard);
    }
}
