package predictorder.analyzer.builtins.array;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The array that Array.from, fromAsync or of is filling. */
final class ArrayFrom {
    private final JsObject result;
    private long length;

    /** Makes the array with the call's receiver if that is a constructor. An unknown length is given as -1. */
    ArrayFrom(Call call, long expectedLength) {
        Realm realm = call.realm();
        if (call.self() instanceof JsObject constructor && constructor.isConstructor()) {
            Value[] arguments = expectedLength < 0 ? Value.NONE : new Value[] {JsNumber.of(expectedLength)};
            result = realm.toObject(constructor.construct(arguments, constructor));
        } else {
            result = ArrayClass.withLength(realm, realm.prototype(Intrinsic.ARRAY), Math.max(0, expectedLength));
        }
    }

    static Value of(Call call) {
        ArrayFrom array = new ArrayFrom(call, call.count());
        for (Value item : call.arguments()) {
            array.add(item);
        }
        return array.finish();
    }

    static Value from(Call call) {
        Realm realm = call.realm();
        requireMapper(call);
        Value source = Arguments.settled(call.argument(0));
        if (source instanceof Unknown unknown && call.argument(1).isUndefined()) {
            return Unknown.of(realm, UnknownType.OBJECT, "items of " + unknown.what());
        }
        if (Arguments.known(source).isNullish()) {
            return realm.newArray(Iteration.toList(realm, source));
        }
        Value method = realm.method(source, JsSymbol.ITERATOR);
        if (method == null) {
            Elements elements = arrayLike(realm, source);
            ArrayFrom array = new ArrayFrom(call, elements.length);
            for (long index = 0; index < elements.length; index++) {
                array.add(array.mapped(call, elements.get(index)));
            }
            return array.finish();
        }
        ArrayFrom array = new ArrayFrom(call, -1);
        Iteration.openWith(realm, source, method).forEach(item -> array.add(array.mapped(call, item)));
        return array.finish();
    }

    static void requireMapper(Call call) {
        if (!call.argument(1).isUndefined()) {
            Arguments.function(call.realm(), call.argument(1));
        }
    }

    static Elements arrayLike(Realm realm, Value source) {
        JsObject object = realm.toObject(source);
        long length = JsNumber.of(Arguments.integer(object.get(Names.LENGTH))).toLength();
        return new Elements(realm, object, length, true);
    }

    long length() {
        return length;
    }

    Value mapped(Call call, Value item) {
        Value mapper = call.argument(1);
        return mapper.isUndefined() ? item : mapper.call(call.argument(2), item, JsNumber.of(length));
    }

    void add(Value item) {
        ArrayCopies.define(result, length++, item);
    }

    Value finish() {
        return ArrayCopies.finish(result, length);
    }
}
