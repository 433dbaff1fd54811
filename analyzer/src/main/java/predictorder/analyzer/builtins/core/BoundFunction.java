package predictorder.analyzer.builtins.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Budget;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** What {@code bind} returns: https://tc39.es/ecma262/#sec-bound-function-exotic-objects */
public final class BoundFunction extends JsFunction {
    static final String NAMELESS_SOURCE = "function () { [native code] }";

    public final JsObject target;
    private final transient Budget budget;
    private final Value boundThis;
    private final Value[] boundArguments;
    private final double length;
    private final String name;

    BoundFunction(Realm realm, JsObject target, Value boundThis, Value[] boundArguments) {
        super(target.getPrototype());
        this.budget = realm.run.budget;
        this.target = target;
        this.boundThis = boundThis;
        this.boundArguments = boundArguments;
        this.length = target.hasOwn(Names.LENGTH) && target.get(Names.LENGTH) instanceof JsNumber declared
                ? Math.max(0, declared.toInteger() - boundArguments.length)
                : 0;
        this.name = "bound " + (target.get(Names.NAME) instanceof JsString text ? text.toStr() : "");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int arity() {
        return (int) length;
    }

    @Override
    protected void install() {
        super.install();
        put(Names.LENGTH, JsNumber.of(length), Property.CONFIGURABLE);
    }

    @Override
    public String sourceText() {
        return NAMELESS_SOURCE;
    }

    @Override
    public @Nullable Site definition() {
        return target instanceof JsFunction function ? function.definition() : null;
    }

    @Override
    public Value call(Value self, Value... arguments) {
        return target.call(boundThis, afterBound(arguments));
    }

    @Override
    public boolean isConstructor() {
        return target.isConstructor();
    }

    @Override
    public Value construct(Value[] arguments, JsObject newTarget) {
        return target.construct(afterBound(arguments), newTarget == this ? target : newTarget);
    }

    private Value[] afterBound(Value[] arguments) {
        budget.allocate(16 + 4L * (boundArguments.length + arguments.length));
        Value[] all = Arrays.copyOf(boundArguments, boundArguments.length + arguments.length);
        System.arraycopy(arguments, 0, all, boundArguments.length, arguments.length);
        return all;
    }
}
