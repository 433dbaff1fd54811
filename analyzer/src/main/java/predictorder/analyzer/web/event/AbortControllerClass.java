package predictorder.analyzer.web.event;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.inspect.Displayed;

/** {@code AbortController}. */
public final class AbortControllerClass extends WebClass {
    /** An instance. */
    public static class Controller extends JsObject implements Displayed {
        public final AbortSignal signal;

        public Controller(JsObject prototype, AbortSignal signal) {
            super(prototype);
            this.signal = signal;
        }

        @Override
        public String displayedAttributes() {
            return "signal";
        }
    }

    private AbortControllerClass(Realm realm) {
        super(realm, "AbortController", 0, null);
    }

    public static AbortControllerClass of(Realm realm) {
        return realm.part(AbortControllerClass.class, AbortControllerClass::new);
    }

    @Override
    protected Value construct(Call call) {
        return new Controller(call.prototypeOr(prototype()), new AbortSignal(realm));
    }

    @Override
    protected void defineMembers(Members members) {
        members.getter("signal", call -> call.self(Controller.class).signal);
        members.procedure("abort", 0, call -> {
            AbortSignal signal = call.self(Controller.class).signal;
            if (!signal.isAborted()) {
                realm.run.log.note("web.abort");
            }
            signal.abort(call.argument(0));
        });
    }
}
