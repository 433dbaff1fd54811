package predictorder.analyzer.web.event;

import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;

/** {@code CustomEvent}. */
public final class CustomEventClass extends EventClass {
    private CustomEventClass(Realm realm) {
        super(realm, "CustomEvent", EventClass.of(realm));
        attributes("detail", Null.VALUE);
    }

    public static CustomEventClass of(Realm realm) {
        return realm.part(CustomEventClass.class, CustomEventClass::new);
    }
}
