package predictorder.analyzer.testing.kit;

import java.util.LinkedHashMap;
import java.util.Map;
import predictorder.analyzer.builtins.collection.JsCollection;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The stand-in that Jest makes for a module's exports: https://jestjs.io/docs/jest-object#jestcreatemockfrommodulemodulename */
final class Automock {
    private final Mocks mocks;
    private final Realm realm;
    private final Map<JsObject, JsObject> copies = new LinkedHashMap<>();

    Automock(Mocks mocks) {
        this.mocks = mocks;
        this.realm = mocks.kit.realm;
    }

    Value of(Value value) {
        JsObject object = Arguments.asObject(value);
        if (object == null || object instanceof JsCollection) {
            return value;
        }
        if (object.isArray()) {
            return realm.newArray();
        }
        JsObject copy = copies.get(object);
        if (copy != null) {
            return copy;
        }
        if (object.isCallable()) {
            MockFunction function =
                    new MockFunction(mocks, object.get(Names.NAME).toStr(), Undefined.VALUE);
            copies.put(object, function);
            if (object.get(Names.PROTOTYPE) instanceof JsObject prototype) {
                copyMembers(prototype, realm.toObject(function.get(Names.PROTOTYPE)));
                function.mocksMethodsOfInstances = true;
            }
            return copyMembers(object, function);
        }
        if (object.getClass() != JsObject.class) {
            throw Stop.unsupported("jest.mock(" + object.constructorName() + ")");
        }
        copy = realm.newObject();
        copies.put(object, copy);
        return copyMembers(object, copy);
    }

    /** Inherited members are copied too. Accessors are left out, except those that stand for compiled exports. */
    private JsObject copyMembers(JsObject source, JsObject target) {
        JsObject link = source;
        while (link != null
                && link != realm.prototype(Intrinsic.OBJECT)
                && link != realm.prototype(Intrinsic.FUNCTION)) {
            for (Key key : realm.chargedKeys(link)) {
                Property property = link.getOwn(key);
                if (key instanceof JsString
                        && property != null
                        && !target.hasOwn(key)
                        && (!property.isAccessor() || source.get("__esModule").isTruthy())) {
                    target.put(key, of(source.get(key)), Property.ALL);
                }
            }
            link = link.getPrototype();
        }
        return target;
    }
}
