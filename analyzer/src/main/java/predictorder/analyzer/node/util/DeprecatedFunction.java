package predictorder.analyzer.node.util;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.Deprecations;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** What {@code util.deprecate} returns. It warns on its first call, and stands in for a function or a class. */
final class DeprecatedFunction extends JsFunction {
    private final Realm realm;
    private final JsObject original;
    private final String message;
    private final @Nullable String code;
    private boolean warned;

    private DeprecatedFunction(Realm realm, JsObject original, String message, @Nullable String code) {
        super(original);
        this.realm = realm;
        this.original = original;
        this.message = message;
        this.code = code;
    }

    static Value of(Call call) {
        Realm realm = call.realm();
        realm.run.budget.allocateObject(96);
        String code = call.argument(2).isUndefined() ? null : NodeErrors.requireString(realm, "code", call.argument(2));
        return new DeprecatedFunction(
                realm, realm.toObject(call.argument(0)), call.argument(1).toText(), code);
    }

    @Override
    public String name() {
        return "deprecated";
    }

    @Override
    public int arity() {
        return realm.has(CoreChange.DEPRECATE_KEEPS_LENGTH)
                ? original.get(Names.LENGTH).toInt32()
                : 0;
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Value call(Value self, Value... arguments) {
        warn();
        return original.call(self, arguments);
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        warn();
        return original.construct(arguments, newTarget);
    }

    private void warn() {
        realm.run.budget.charge(1);
        if (!warned && code == null) {
            Deprecations.repeat(realm, null, message);
        } else if (!warned && code != null) {
            Deprecations.warn(realm, code, message);
        }
        warned = true;
    }
}
