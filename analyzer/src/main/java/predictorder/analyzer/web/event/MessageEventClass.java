package predictorder.analyzer.web.event;

import java.util.List;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Inspect;

/** {@code MessageEvent}. */
public final class MessageEventClass extends EventClass {
    private MessageEventClass(Realm realm) {
        super(realm, "MessageEvent", EventClass.of(realm));
        attributes(Null.VALUE, "data");
        attributes(Null.VALUE, given -> given == Null.VALUE ? given : checkPort("source", given), "source");
        attributes(JsString.EMPTY, "origin", "lastEventId");
        attributes(portList(List.of()), this::readPorts, "ports");
    }

    public static MessageEventClass of(Realm realm) {
        return realm.part(MessageEventClass.class, MessageEventClass::new);
    }

    public WebEvent create(String type, Value data) {
        return create(type).with("data", data);
    }

    private Value readPorts(Value given) {
        if (realm.run.runtime.isNode() && !(Arguments.known(given) instanceof JsObject)) {
            throw refusalOnNode("eventInitDict.ports (" + Inspect.value(realm, given) + ") is not iterable.");
        }
        List<Value> ports = Iteration.toList(realm, given);
        for (int i = 0; i < ports.size(); i++) {
            checkPort("ports[" + i + "]", ports.get(i));
        }
        return portList(ports);
    }

    private Value checkPort(String option, Value given) {
        if (realm.run.runtime.isNode() && !(Arguments.known(given) instanceof EventTarget port && port.isPort())) {
            String shown = given instanceof JsString ? '"' + given.toStr() + '"' : Inspect.value(realm, given);
            throw refusalOnNode(
                    "Expected eventInitDict." + option + " (\"" + shown + "\") to be an instance of MessagePort.");
        }
        return given;
    }

    private Thrown refusalOnNode(String problem) {
        String message = realm.has(WebChange.MESSAGE_EVENT_NAMES_OPTION)
                ? "MessageEvent constructor: " + problem
                : Marks.unknown("the runtime's message");
        return realm.has(WebChange.MESSAGE_EVENT_FROM_UNDICI)
                ? Thrown.typeError(message)
                : WebErrors.typeError(realm, "ERR_INVALID_ARG_TYPE", message);
    }

    /** The value of {@code ports}, which a browser freezes. */
    public JsArray portList(List<? extends Value> ports) {
        JsArray list = realm.newArray(ports);
        if (!realm.run.runtime.isNode()) {
            list.preventExtensions();
            for (Key key : list.ownKeys()) {
                list.defineOrThrow(key, new Property(null, null, null, 0, Property.WRITABLE | Property.CONFIGURABLE));
            }
        }
        return list;
    }
}
