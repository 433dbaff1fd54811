package predictorder.analyzer.web.event;

import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** {@code MessageEvent}. */
public final class MessageEventClass extends EventClass {
    private MessageEventClass(Realm realm) {
        super(realm, "MessageEvent", EventClass.of(realm));
        attributes(Null.VALUE, "data", "source");
        attributes(JsString.EMPTY, "origin", "lastEventId");
        attributes(realm.newArray(), "ports");
    }

    public static MessageEventClass of(Realm realm) {
        return realm.part(MessageEventClass.class, MessageEventClass::new);
    }

    public WebEvent create(String type, Value data) {
        return create(type).with("data", data);
    }
}
