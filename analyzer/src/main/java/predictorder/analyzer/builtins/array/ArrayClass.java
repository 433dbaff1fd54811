package predictorder.analyzer.builtins.array;

import java.util.Arrays;
import java.util.function.BiFunction;
import predictorder.analyzer.builtins.core.ObjectClass;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://tc39.es/ecma262/#sec-array-objects */
public final class ArrayClass extends BuiltinClass {
    /** A longer array gets its storage as it is filled. */
    private static final int LONGEST_PREALLOCATED = 1 << 22;

    private static final String UNSCOPABLES = "at copyWithin entries fill find findIndex findLast findLastIndex flat"
            + " flatMap includes keys toReversed toSorted toSpliced values";

    private ArrayClass(Realm realm) {
        super(realm, "Array", 1);
    }

    public static NativeClass create(Realm realm) {
        return new ArrayClass(realm);
    }

    @Override
    protected void prototypeMembers(Members members) {
        onElements(members, "at", 1, ArraySearches::at);
        onElements(members, "copyWithin", 2, ArrayEdits::copyWithin);
        onElements(members, "fill", 1, (call, elements) -> ArrayEdits.fill(call, elements, call.argument(0)));
        onElements(members, "find", 1, ArraySearches::find);
        onElements(members, "findIndex", 1, ArraySearches::findIndex);
        onElements(members, "findLast", 1, ArraySearches::findLast);
        onElements(members, "findLastIndex", 1, ArraySearches::findLastIndex);
        onElements(members, "lastIndexOf", 1, ArraySearches::lastIndexOf);
        members.method("pop", 0, call -> ArrayEdits.pop(elements(call)));
        members.method("push", 1, call -> ArrayEdits.push(elements(call), call.arguments()));
        members.method("reverse", 0, call -> ArrayEdits.reverse(elements(call)));
        members.method("shift", 0, call -> ArrayEdits.shift(elements(call)));
        members.method("unshift", 1, call -> ArrayEdits.unshift(elements(call), call.arguments()));
        members.method("sort", 1, call -> sort(call, ArrayEdits::sort));
        onElements(members, "splice", 2, ArrayEdits::splice);
        onElements(members, "includes", 1, ArraySearches::includes);
        onElements(members, "indexOf", 1, ArraySearches::indexOf);
        onElements(members, "join", 1, ArraySearches::join);
        members.method("keys", 0, call -> new ArrayIterator(realm, object(call), BuiltinIterator.Yields.KEYS));
        members.method("entries", 0, call -> new ArrayIterator(realm, object(call), BuiltinIterator.Yields.ENTRIES));
        members.method("values", 0, call -> new ArrayIterator(realm, object(call), BuiltinIterator.Yields.VALUES));
        onElements(members, "forEach", 1, ArraySearches::forEach);
        onElements(members, "filter", 1, ArrayCopies::filter);
        onElements(members, "flatMap", 1, ArrayCopies::flatMap);
        onElements(members, "map", 1, ArrayCopies::map);
        onElements(members, "every", 1, ArraySearches::every);
        onElements(members, "some", 1, ArraySearches::some);
        onElements(members, "reduce", 1, ArraySearches::reduce);
        onElements(members, "reduceRight", 1, ArraySearches::reduceRight);
        members.method("toReversed", 0, call -> ArrayCopies.toReversed(elements(call)));
        members.method("toSorted", 1, call -> sort(call, ArrayCopies::toSorted));
        onElements(members, "toSpliced", 2, ArrayCopies::toSpliced);
        members.method("with", 2, call -> ArrayCopies.with(elements(call), call.argument(0), call.argument(1)));
        onElements(members, "toLocaleString", 0, ArraySearches::toLocaleString);
        members.method("toString", 0, call -> text(object(call)));
        Members copies = members.pure(UnknownType.OBJECT);
        copies.method("concat", 1, call -> ArrayCopies.concat(realm, object(call), call.arguments()));
        copies.method("flat", 0, call -> ArrayCopies.flat(elements(call), call.argument(0)));
        onElements(copies, "slice", 2, ArrayCopies::slice);
        alias(members, JsSymbol.ITERATOR, "values");
        JsObject unscopables = new JsObject(null);
        for (String name : UNSCOPABLES.split(" ", -1)) {
            unscopables.put(name, JsBoolean.TRUE);
        }
        members.target().put(JsSymbol.UNSCOPABLES, unscopables, Property.CONFIGURABLE);
    }

    @Override
    protected JsObject createPrototype() {
        JsArray prototype = new JsArray(realm.prototype(Intrinsic.OBJECT), Value.NONE);
        installPrototype(prototype);
        return prototype;
    }

    @Override
    protected void staticMembers(Members members) {
        members.pure(UnknownType.BOOLEAN).method("isArray", 1, ArrayClass::isArray);
        members.method("from", 1, ArrayFrom::from);
        members.method("fromAsync", 1, ArrayFromAsync::start);
        members.method("of", 0, ArrayFrom::of);
        defineSpecies(members);
    }

    static void requireValidLength(long length) {
        if (length < 0 || length > JsArray.MAX_LENGTH) {
            throw Thrown.rangeError("Invalid array length");
        }
    }

    /** ArrayCreate: an array of holes. */
    static JsArray withLength(Realm realm, JsObject prototype, long length) {
        requireValidLength(length);
        int stored = length > LONGEST_PREALLOCATED ? 0 : (int) length;
        realm.run.budget.allocate(64 + 4L * stored);
        JsArray array = new JsArray(prototype, new Value[stored]);
        if (stored != length) {
            array.setOrThrow(Names.LENGTH, JsNumber.of(length));
        }
        return array;
    }

    @Override
    protected Value construct(Call call) {
        JsObject prototype = call.prototypeOr(prototype());
        Value first = call.argument(0);
        if (call.count() == 1 && first.typeOf().equals("number")) {
            double length = first instanceof Unknown ? Arguments.integer(first) : first.toNumber();
            return withLength(realm, prototype, length == Math.rint(length) ? (long) length : -1);
        }
        realm.run.budget.allocate(4L * call.count());
        return new JsArray(prototype, Arrays.copyOf(call.arguments(), call.count(), Value[].class));
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }

    private static Value isArray(Call call) {
        JsObject object = Arguments.asObject(call.argument(0));
        return JsBoolean.of(object != null && object.isArray());
    }

    /** Defines a method that starts by reading the length of its receiver. */
    private void onElements(Members members, String name, int arity, BiFunction<Call, Elements, Value> body) {
        members.method(name, arity, call -> body.apply(call, elements(call)));
    }

    private JsObject object(Call call) {
        if (call.self().isNullish()) {
            throw Thrown.typeError("Array.prototype." + call.name() + " called on null or undefined");
        }
        return realm.toObject(call.self());
    }

    private Elements elements(Call call) {
        return Elements.of(realm, object(call));
    }

    /** The comparator is checked before the receiver is looked at. */
    private Value sort(Call call, BiFunction<Elements, Value, Value> sorting) {
        Value comparator = Sorter.requireComparator(realm, call.argument(0));
        return sorting.apply(elements(call), comparator);
    }

    private Value text(JsObject array) {
        Value join = array.get("join");
        return join.isCallable() ? join.call(array, Value.NONE) : ObjectClass.describe(realm, array);
    }

    @Override
    protected boolean isIsolated() {
        return true;
    }
}
