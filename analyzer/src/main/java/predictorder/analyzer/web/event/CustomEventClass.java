package predictorder.analyzer.web.event;

import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** {@code CustomEvent}. */
public final class CustomEventClass extends EventClass {
    private CustomEventClass(Realm realm) {
        super(realm, "CustomEvent", EventClass.of(realm));
        attributes(Null.VALUE, "detail");
    }

    public static CustomEventClass of(Realm realm) {
        return realm.part(CustomEventClass.class, CustomEventClass::new);
    }

    @Override
    protected void defineMembers(Members members) {
        super.defineMembers(members);
        if (!realm.run.runtime.isNode()) {
            members.procedure("initCustomEvent", 1, call -> {
                Value detail = call.argument(3).isUndefined() ? Null.VALUE : call.argument(3);
                WebEvent event = call.self(WebEvent.class);
                if (initEvent(event, call)) {
                    event.with("detail", detail);
                }
            });
        }
    }
}
