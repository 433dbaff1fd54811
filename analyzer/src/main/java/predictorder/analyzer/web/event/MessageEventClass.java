package predictorder.analyzer.web.event;

import java.util.List;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** {@code MessageEvent}. */
public final class MessageEventClass extends EventClass {
    private MessageEventClass(Realm realm) {
        super(realm, "MessageEvent", EventClass.of(realm));
        attributes(Null.VALUE, "data", "source");
        attributes(JsString.EMPTY, "origin", "lastEventId");
        attributes(portList(List.of()), given -> portList(Iteration.toList(realm, given)), "ports");
    }

    public static MessageEventClass of(Realm realm) {
        return realm.part(MessageEventClass.class, MessageEventClass::new);
    }

    public WebEvent create(String type, Value data) {
        return create(type).with("data", data);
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
