package predictorder.analyzer.builtins.core;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.interpreter.compile.DynamicCode;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** Function and its prototype: https://tc39.es/ecma262/#sec-function-objects */
public final class FunctionClass extends BuiltinClass {

    private FunctionClass(Realm realm) {
        super(realm, "Function", 1);
    }

    public static NativeClass create(Realm realm) {
        return new FunctionClass(realm);
    }

    @Override
    protected JsObject createPrototype() {
        return new NativeFunction(realm, realm.prototype(Intrinsic.OBJECT), "", 0, call -> Undefined.VALUE) {
            @Override
            protected void install() {
                super.install();
                installPrototype(this);
            }
        };
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.method("apply", 2, call -> apply(call.self(), call.argument(0), call.argument(1)));
        members.method("bind", 1, call -> bind(call.self(), call.argument(0), call.argumentsFrom(1)));
        members.method("call", 1, call -> call.self().call(call.argument(0), call.argumentsFrom(1)));
        members.method("toString", 0, call -> sourceText(call.self()));
        Property restricted =
                Property.accessor(realm.restrictedAccessor(), realm.restrictedAccessor(), Property.CONFIGURABLE);
        members.target().define(JsString.of("arguments"), restricted);
        members.target().define(JsString.of("caller"), restricted);
        Value hasInstance = members.function(JsSymbol.HAS_INSTANCE.functionName(), 1, this::hasInstance);
        members.target().put(JsSymbol.HAS_INSTANCE, hasInstance, 0);
    }

    @Override
    protected Value construct(Call call) {
        return DynamicCode.newFunction(call);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }

    private Value hasInstance(Call call) {
        return JsBoolean.of(
                call.self() instanceof BoundFunction bound
                        ? Operators.instanceOf(realm, call.argument(0), bound.target)
                        : Operators.ordinaryHasInstance(call.self(), call.argument(0)));
    }

    private Value apply(Value function, Value self, Value arguments) {
        if (!function.isCallable()) {
            throw Thrown.typeError("Function.prototype.apply was called on " + function.describe() + ", which is "
                    + (function.isUndefined() ? "" : function instanceof JsObject ? "an " : "a ") + function.typeOf()
                    + " and not a function");
        }
        Value[] values = arguments.isNullish() ? Value.NONE : Arguments.list(realm, arguments);
        return function.call(self, realm.fitOnStack(values));
    }

    private Value bind(Value function, Value self, Value[] arguments) {
        if (!(Arguments.known(function) instanceof JsObject target) || !target.isCallable()) {
            throw Thrown.typeError("Bind must be called on a function");
        }
        BoundFunction bound = new BoundFunction(realm, target, self, arguments);
        realm.run.budget.allocate(128 + bound.name().length());
        return bound;
    }

    private Value sourceText(Value function) {
        if (!Arguments.known(function).isCallable()) {
            throw Thrown.typeError("Function.prototype.toString requires that 'this' be a Function");
        }
        return realm.text(function instanceof JsFunction known ? known.sourceText() : BoundFunction.NAMELESS_SOURCE);
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
