package predictorder.analyzer.web.event;

import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;

/** {@code ErrorEvent}. */
public final class ErrorEventClass extends EventClass {
    private ErrorEventClass(Realm realm) {
        super(realm, "ErrorEvent", EventClass.of(realm));
        attributes(JsString.EMPTY, "message", "filename");
        attributes(JsNumber.of(0), "lineno", "colno");
        attributes(Undefined.VALUE, "error");
    }

    public static ErrorEventClass of(Realm realm) {
        return realm.part(ErrorEventClass.class, ErrorEventClass::new);
    }
}
