package predictorder.analyzer.node.io;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** A class that is a plain function, so that {@code Parent.call(this)} and a call without {@code new} work. */
public abstract class IoClass extends CoreClass {
    protected final Io io;

    protected IoClass(Io io, String name, @Nullable NativeClass parent) {
        super(io.realm, name, 1, parent);
        this.io = io;
    }

    /** The body of the constructor. */
    public abstract void initialize(JsObject self, Value... arguments);

    public final JsObject create(Value... arguments) {
        return instantiate(prototype(), arguments);
    }

    protected static Value argument(Value[] arguments, int index) {
        return index < arguments.length ? arguments[index] : Undefined.VALUE;
    }

    private JsObject instantiate(JsObject prototype, Value[] arguments) {
        realm.run.budget.allocateObject(256);
        JsObject self = new JsObject(prototype);
        initialize(self, arguments);
        return self;
    }

    @Override
    protected final Value construct(Call call) {
        return instantiate(call.prototypeOr(prototype()), call.arguments());
    }

    @Override
    protected final Value callWithoutNew(Call call) {
        if (call.self() instanceof JsObject self && Operators.ordinaryHasInstance(constructor(), self)) {
            initialize(self, call.arguments());
            return Undefined.VALUE;
        }
        return create(call.arguments());
    }
}
