package predictorder.analyzer.node.modules;

import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The prototype that Node lends to the exports of a module in a cycle. It warns of each name that they lack so far. */
final class CycleWarnings extends ExoticObject {
    private static final JsString MARK = JsString.of("__esModule");

    private final Realm realm;

    private CycleWarnings(Realm realm) {
        super(realm.prototype(Intrinsic.OBJECT));
        this.realm = realm;
    }

    static void attachTo(Realm realm, Value exports) {
        if (realm.has(LoaderChange.CYCLE_WARNING)
                && exports instanceof JsObject object
                && !(object instanceof ExoticObject)
                && object.getPrototype() == realm.prototype(Intrinsic.OBJECT)
                && !object.get(MARK).isTruthy()) {
            object.setPrototype(realm.part(CycleWarnings.class, CycleWarnings::new));
        }
    }

    static void detachFrom(Realm realm, Value exports) {
        if (exports instanceof JsObject object
                && !(object instanceof ExoticObject)
                && object.getPrototype() instanceof CycleWarnings) {
            object.setPrototype(realm.prototype(Intrinsic.OBJECT));
        }
    }

    @Override
    public Value get(Key key, Value receiver) {
        JsObject inherited = realm.prototype(Intrinsic.OBJECT);
        if (!inherited.has(key) && !MARK.equals(key)) {
            String message = "Accessing non-existent property '" + key.describe()
                    + "' of module exports inside circular dependency";
            NodeServices.of(realm).emitWarning(NodeErrors.named(realm, "Warning", message));
        }
        return inherited.get(key, receiver);
    }
}
