package predictorder.analyzer.web.event;

import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;

/** {@code ErrorEvent}. */
public final class ErrorEventClass extends EventClass {
    private ErrorEventClass(Realm realm) {
        super(realm, "ErrorEvent", EventClass.of(realm));
        attributes("message filename", JsString.EMPTY);
        attributes("lineno colno", JsNumber.of(0));
        attributes("error", Undefined.VALUE);
    }

    public static ErrorEventClass of(Realm realm) {
        return realm.part(ErrorEventClass.class, ErrorEventClass::new);
    }
}
