package predictorder.analyzer.web.messaging;

import java.util.List;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.Listener;
import predictorder.analyzer.web.event.MessageEventClass;
import predictorder.analyzer.web.idl.WebClass;

/** {@code MessagePort}, which on Node also has the methods of an event emitter. */
public final class MessagePortClass extends WebClass {
    private MessagePortClass(Realm realm) {
        super(realm, "MessagePort", 0, EventTargetClass.of(realm));
    }

    public static MessagePortClass of(Realm realm) {
        return realm.part(MessagePortClass.class, MessagePortClass::new);
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<MessagePort> ports = ReceiverMembers.of(members, MessagePort.class);
        ports.queueing().procedure("postMessage", 1, this::postMessage);
        ports.queueing().procedure("start", 0, (port, call) -> port.start());
        ports.queueing().procedure("close", 0, MessagePortClass::close);
        EventTargetClass.defineHandlers(members, "message", "messageerror");
        if (realm.run.runtime.isNode()) {
            ports.procedure("ref", 0, (port, call) -> port.setReferenced(true));
            ports.procedure("unref", 0, (port, call) -> port.setReferenced(false));
            ports.method("hasRef", 0, (port, call) -> JsBoolean.of(port.isReferenced()));
            defineEmitterMethods(ports);
        }
    }

    private void defineEmitterMethods(ReceiverMembers<MessagePort> ports) {
        ports.method("on", 2, (port, call) -> listen(port, call, 0));
        ports.method("addListener", 2, (port, call) -> listen(port, call, 0));
        ports.method("once", 2, (port, call) -> listen(port, call, Listener.ONCE));
        ports.method("off", 2, MessagePortClass::removeListener);
        ports.method("removeListener", 2, MessagePortClass::removeListener);
        ports.method("removeAllListeners", 1, MessagePortClass::removeAllListeners);
        ports.method(
                "listenerCount",
                1,
                (port, call) -> JsNumber.of(port.listeners(eventType(call)).size()));
        ports.method("emit", 2, this::emit);
    }

    private void postMessage(MessagePort port, Call call) {
        require(call, "message");
        StructuredClone clone = new StructuredClone(realm, "'postMessage' on 'MessagePort'").from(port);
        Value data = clone.copy(call.argument(0), call.argument(1));
        port.send(MessageEventClass.of(realm).create("message", data).with("ports", clone.movedPorts()));
    }

    private static void close(MessagePort port, Call call) {
        if (call.argument(0).isCallable()) {
            port.addListener("close", call.argument(0), Listener.ONCE | Listener.NODE_STYLE);
        }
        port.close();
    }

    private static String eventType(Call call) {
        return call.argument(0).toStr();
    }

    private static Value listen(MessagePort port, Call call, int flags) {
        port.addListener(eventType(call), call.callback(1), Listener.NODE_STYLE | flags);
        return port;
    }

    private static Value removeListener(MessagePort port, Call call) {
        port.removeListener(eventType(call), call.argument(1), false);
        return port;
    }

    private static Value removeAllListeners(MessagePort port, Call call) {
        List.copyOf(call.count() == 0 ? port.listeners() : port.listeners(eventType(call)))
                .forEach(port::remove);
        return port;
    }

    private Value emit(MessagePort port, Call call) {
        String type = eventType(call);
        boolean heard = !port.listeners(type).isEmpty();
        port.dispatch(MessageEventClass.of(realm).create(type, call.argument(1)));
        return JsBoolean.of(heard);
    }
}
