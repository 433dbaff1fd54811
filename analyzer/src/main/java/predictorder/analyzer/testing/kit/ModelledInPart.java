package predictorder.analyzer.testing.kit;

import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** An object of a tool. Reading a member that it has not been given stops the run and names that member. */
final class ModelledInPart extends ExoticObject {
    private final String prefix;

    ModelledInPart(Realm realm, String prefix) {
        super(realm.prototype(Intrinsic.OBJECT));
        this.prefix = prefix;
    }

    @Override
    public Value get(Key key, Value receiver) {
        if (key instanceof JsString && !has(key) && !Names.THEN.equals(key)) {
            throw Stop.unsupported(prefix + key.toStr());
        }
        return super.get(key, receiver);
    }
}
