package predictorder.analyzer.web.messaging;

import java.util.List;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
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
        members.methods(this, "postMessage/1 start/0 close/0");
        EventTargetClass.defineHandlers(members, "message messageerror");
        if (realm.run.runtime.isNode()) {
            members.methods(this, "ref/0 unref/0 hasRef/0");
            members.methods(this::asEmitter, """
                    on/2 addListener/2 once/2 off/2 removeListener/2 removeAllListeners/1 listenerCount/1 emit/2""");
            members.unmodelled("MessagePort.", "eventNames setMaxListeners getMaxListeners");
        }
    }

    @Override
    public Value call(Call call) {
        MessagePort port = call.self(MessagePort.class);
        switch (call.name()) {
            case "postMessage" -> {
                require(call, "message");
                StructuredClone clone = new StructuredClone(realm, "'postMessage' on 'MessagePort'");
                Value data = clone.copy(call.argument(0), call.argument(1));
                port.send(MessageEventClass.of(realm).create("message", data).with("ports", clone.movedPorts()));
            }
            case "start" -> port.start();
            case "close" -> {
                if (call.argument(0).isCallable()) {
                    port.addListener("close", call.argument(0), Listener.ONCE | Listener.NODE_STYLE);
                }
                port.close();
            }
            case "hasRef" -> {
                return JsBoolean.of(port.isReferenced());
            }
            default -> port.setReferenced(call.name().equals("ref"));
        }
        return Undefined.VALUE;
    }

    private Value asEmitter(Call call) {
        MessagePort port = call.self(MessagePort.class);
        String type = call.argument(0).toStr();
        switch (call.name()) {
            case "on", "addListener" -> port.addListener(type, call.callback(1), Listener.NODE_STYLE);
            case "once" -> port.addListener(type, call.callback(1), Listener.NODE_STYLE | Listener.ONCE);
            case "off", "removeListener" -> port.removeListener(type, call.argument(1), false);
            case "removeAllListeners" ->
                List.copyOf(call.count() == 0 ? port.listeners() : port.listeners(type))
                        .forEach(port::remove);
            case "listenerCount" -> {
                return JsNumber.of(port.listeners(type).size());
            }
            default -> {
                boolean heard = !port.listeners(type).isEmpty();
                port.dispatch(MessageEventClass.of(realm).create(type, call.argument(1)));
                return JsBoolean.of(heard);
            }
        }
        return port;
    }
}
