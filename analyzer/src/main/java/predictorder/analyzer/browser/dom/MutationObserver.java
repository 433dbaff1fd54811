package predictorder.analyzer.browser.dom;

import static predictorder.analyzer.run.state.NotCompared.Ground.COMPARED_APART;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;

/** A {@code MutationObserver}, with the records that wait for its callback. */
final class MutationObserver extends JsObject {
    final Value callback;
    final List<JsObject> records = new ArrayList<>();
    final long age;
    final transient @Nullable Site site;

    private MutationObserver(JsObject prototype, Value callback, long age, @Nullable Site site) {
        super(prototype);
        this.callback = callback;
        this.age = age;
        this.site = site;
    }

    JsArray takeRecords(Realm realm) {
        JsArray taken = realm.newArray(records);
        records.clear();
        return taken;
    }

    /** The class that programs see. */
    static final class Type extends WebClass {
        @NotCompared(COMPARED_APART)
        private transient long made;

        Type(Realm realm) {
            super(realm, "MutationObserver", 1, null);
        }

        @Override
        protected Value construct(Call call) {
            return new MutationObserver(
                    call.prototypeOr(prototype()), DomErrors.callback(call), made++, realm.run.here());
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<MutationObserver> observers = ReceiverMembers.of(members, MutationObserver.class);
            observers.procedure("observe", 1, this::observe);
            observers.procedure("disconnect", 0, (observer, call) -> disconnect(observer));
            observers.method("takeRecords", 0, (observer, call) -> observer.takeRecords(realm));
        }

        private void observe(MutationObserver observer, Call call) {
            Node target = DomErrors.argument(call, 0, Node.class);
            Document.of(realm).observers.observe(target, registration(observer, call.argument(1)));
        }

        private void disconnect(MutationObserver observer) {
            observer.records.clear();
            Document.of(realm).observers.forget(registration -> registration.observer() == observer);
        }

        private MutationObservers.Registration registration(MutationObserver observer, Value options) {
            Set<String> kinds = new LinkedHashSet<>();
            Set<String> oldValues = new LinkedHashSet<>();
            Set<String> filter = null;
            Value names = option(options, "attributeFilter");
            if (!names.isUndefined()) {
                filter = new LinkedHashSet<>(Iteration.toList(realm, names).stream()
                        .map(Value::toStr)
                        .toList());
            }
            if (option(options, "childList").isTruthy()) {
                kinds.add("childList");
            }
            for (String kind : List.of("attributes", "characterData")) {
                Value wanted = option(options, kind);
                Value old = option(options, kind.equals("attributes") ? "attributeOldValue" : "characterDataOldValue");
                boolean filtered = kind.equals("attributes") && filter != null;
                if (wanted.isUndefined() ? filtered || !old.isUndefined() : wanted.isTruthy()) {
                    kinds.add(kind);
                } else if (filtered || old.isTruthy()) {
                    throw DomErrors.typeError();
                }
                if (old.isTruthy()) {
                    oldValues.add(kind);
                }
            }
            if (kinds.isEmpty()) {
                throw DomErrors.typeError();
            }
            boolean subtree = option(options, "subtree").isTruthy();
            return new MutationObservers.Registration(observer, kinds, oldValues, filter, subtree, false);
        }
    }
}
