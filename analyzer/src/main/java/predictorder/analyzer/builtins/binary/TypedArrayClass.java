package predictorder.analyzer.builtins.binary;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import predictorder.analyzer.builtins.array.ArrayEdits;
import predictorder.analyzer.builtins.array.ArrayIterator;
import predictorder.analyzer.builtins.array.ArraySearches;
import predictorder.analyzer.builtins.array.Elements;
import predictorder.analyzer.builtins.array.Sorter;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.BuiltinClass;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Iteration;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBigInt;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The parent of all classes of typed arrays: https://tc39.es/ecma262/#sec-%typedarray%-intrinsic-object */
public final class TypedArrayClass extends BuiltinClass {
    private final Map<ElementType, ElementArrayClass> subclasses = new LinkedHashMap<>();

    private TypedArrayClass(Realm realm) {
        super(realm, "TypedArray", 0);
    }

    /** The realm's class for a type of element. */
    public static NativeClass of(Realm realm, ElementType type) {
        return realm.part(TypedArrayClass.class, TypedArrayClass::new).subclass(type);
    }

    private ElementArrayClass subclass(ElementType type) {
        return subclasses.computeIfAbsent(type, absent -> new ElementArrayClass(realm, absent, this));
    }

    @Override
    protected void prototypeMembers(Members members) {
        members.getter("buffer", call -> array(call).span.buffer().show());
        members.getter("byteLength", call -> JsNumber.of((long) array(call).size() * array(call).type.size));
        members.getter("byteOffset", call -> array(call).span.shownOffset());
        members.getter("length", call -> JsNumber.of(array(call).size()));
        onElements(members, "entries", 0, (call, elements) -> iterate(array(call), BuiltinIterator.Yields.ENTRIES));
        onElements(members, "keys", 0, (call, elements) -> iterate(array(call), BuiltinIterator.Yields.KEYS));
        onElements(members, "values", 0, (call, elements) -> iterate(array(call), BuiltinIterator.Yields.VALUES));
        onElements(members, "at", 1, ArraySearches::at);
        onElements(
                members,
                "copyWithin",
                2,
                (call, elements) -> stillInBounds(ArrayEdits.copyWithin(call, elements), call));
        onElements(members, "every", 1, ArraySearches::every);
        onElements(members, "fill", 1, TypedArrayClass::fill);
        onElements(members, "filter", 1, this::filter);
        onElements(members, "find", 1, ArraySearches::find);
        onElements(members, "findIndex", 1, ArraySearches::findIndex);
        onElements(members, "findLast", 1, ArraySearches::findLast);
        onElements(members, "findLastIndex", 1, ArraySearches::findLastIndex);
        onElements(members, "forEach", 1, ArraySearches::forEach);
        onElements(members, "includes", 1, ArraySearches::includes);
        onElements(members, "indexOf", 1, ArraySearches::indexOf);
        onElements(members, "join", 1, ArraySearches::join);
        onElements(members, "lastIndexOf", 1, ArraySearches::lastIndexOf);
        onElements(members, "map", 1, this::map);
        onElements(members, "reverse", 0, (call, elements) -> ArrayEdits.reverse(elements));
        onElements(members, "reduce", 1, ArraySearches::reduce);
        onElements(members, "reduceRight", 1, ArraySearches::reduceRight);
        members.method("set", 1, call -> set(array(call), call.argument(0), Arguments.integer(call.argument(1))));
        onElements(members, "slice", 2, this::slice);
        onElements(members, "some", 1, ArraySearches::some);
        onElements(members, "sort", 1, (call, elements) -> copy(sorted(elements, call.argument(0)), array(call), 0));
        members.method("subarray", 2, call -> subarray(array(call), call.argument(0), call.argument(1)));
        onElements(members, "toReversed", 0, this::toReversed);
        onElements(members, "toSorted", 1, this::toSorted);
        onElements(members, "with", 2, this::with);
        onElements(members, "toLocaleString", 0, ArraySearches::toLocaleString);
        members.value("toString", realm.prototype(Intrinsic.ARRAY).get(Names.TO_STRING));
        members.accessor(JsSymbol.TO_STRING_TAG, TypedArrayClass::tag, null);
        alias(members, JsSymbol.ITERATOR, "values");
    }

    @Override
    protected void staticMembers(Members members) {
        members.method("of", 0, this::ofArguments);
        members.method("from", 1, this::from);
        defineSpecies(members);
    }

    @Override
    protected Value construct(Call call) {
        throw Thrown.typeError("Abstract class TypedArray not directly constructable");
    }

    /** ValidateTypedArray. */
    static Elements elementsOf(Realm realm, JsTypedArray array, String operation) {
        array.span.requireInBounds(operation);
        return new Elements(realm, array, array.size(), false);
    }

    /** The values of an iterable, or else the elements of an array-like object. */
    static Elements itemsOf(Realm realm, Value source) {
        Value method = realm.method(source, JsSymbol.ITERATOR);
        if (method == null) {
            return Elements.of(realm, realm.toObject(source));
        }
        JsArray values = realm.newArray();
        Iteration.openWith(realm, source, method).forEach(values::add);
        return Elements.of(realm, values);
    }

    static JsTypedArray copy(Elements items, JsTypedArray target, long offset) {
        for (long index = 0; index < items.length; index++) {
            target.setIndex(offset + index, items.get(index));
        }
        return target;
    }

    private Elements listOf(Value... values) {
        return Elements.of(realm, realm.newArray(values));
    }

    private static JsTypedArray requireTyped(Value value) {
        if (Arguments.known(value) instanceof JsTypedArray array) {
            return array;
        }
        throw Thrown.typeError("this is not a typed array.");
    }

    private static JsTypedArray array(Call call) {
        return requireTyped(call.self());
    }

    /** Defines a method that first checks that its receiver is within the bounds of its buffer. */
    private void onElements(Members members, String name, int arity, BiFunction<Call, Elements, Value> body) {
        members.method(
                name,
                arity,
                call -> body.apply(call, elementsOf(realm, array(call), "%TypedArray%.prototype." + name)));
    }

    private static Value tag(Call call) {
        return call.self() instanceof JsTypedArray array ? JsString.of(array.type.arrayName()) : Undefined.VALUE;
    }

    private static Value fill(Call call, Elements elements) {
        return stillInBounds(ArrayEdits.fill(call, elements, array(call).type.convert(call.argument(0))), call);
    }

    private Value toReversed(Call call, Elements elements) {
        JsTypedArray result = copy(elements, blankLike(array(call), elements.length), 0);
        return ArrayEdits.reverse(elementsOf(realm, result, call.name()));
    }

    private Value toSorted(Call call, Elements elements) {
        return copy(sorted(elements, call.argument(0)), blankLike(array(call), elements.length), 0);
    }

    private static Value stillInBounds(Value array, Call call) {
        requireTyped(array).span.requireInBounds("%TypedArray%.prototype." + call.name());
        return array;
    }

    private Value iterate(JsTypedArray array, BuiltinIterator.Yields yields) {
        return new ArrayIterator(realm, array, yields) {
            @Override
            protected long currentLength() {
                return elementsOf(realm, array, "Array Iterator.prototype.next").length;
            }
        };
    }

    /** https://tc39.es/ecma262/#sec-typedarraycreatefromctor */
    private JsTypedArray create(Value constructor, Value... arguments) {
        JsTypedArray made = requireTyped(constructor.construct(arguments.clone(), realm.toObject(constructor)));
        made.span.requireInBounds("Construct");
        if (arguments.length == 1 && made.size() < arguments[0].toNumber()) {
            throw Thrown.typeError("Derived TypedArray constructor created an array which was too small");
        }
        return made;
    }

    private JsTypedArray createLike(JsTypedArray original, Value... arguments) {
        JsTypedArray made = create(
                realm.speciesConstructor(original, subclass(original.type).constructor()), arguments);
        requireSameContent(original, made);
        return made;
    }

    private static void requireSameContent(JsTypedArray one, JsTypedArray other) {
        if (one.type.holdsBigInts() != other.type.holdsBigInts()) {
            throw Thrown.typeError("Cannot mix BigInt and other types, use explicit conversions");
        }
    }

    private JsTypedArray blankLike(JsTypedArray original, long length) {
        return subclass(original.type).allocate(subclass(original.type).prototype(), length);
    }

    private Value ofArguments(Call call) {
        return copy(listOf(call.arguments().clone()), create(call.self(), JsNumber.of(call.count())), 0);
    }

    private Value from(Call call) {
        if (!call.self().isConstructor()) {
            throw Thrown.typeError(call.self().describe() + " is not a constructor");
        }
        Value mapper = call.argument(1).isUndefined() ? null : call.callback(1);
        Elements items = itemsOf(realm, call.argument(0));
        JsTypedArray array = create(call.self(), JsNumber.of(items.length));
        for (long index = 0; index < items.length; index++) {
            Value item = items.get(index);
            array.setIndex(index, mapper == null ? item : mapper.call(call.argument(2), item, JsNumber.of(index)));
        }
        return array;
    }

    private Value set(JsTypedArray array, Value source, double offset) {
        String operation = "%TypedArray%.prototype.set";
        if (offset < 0) {
            throw Thrown.rangeError("offset is out of bounds");
        }
        long room = elementsOf(realm, array, operation).length;
        Elements items;
        if (source instanceof JsTypedArray typed) {
            // A snapshot, since the two may share a buffer.
            items = listOf(elementsOf(realm, typed, operation).copy(0, typed.size()));
            requireSameContent(array, typed);
        } else {
            items = Elements.of(realm, realm.toObject(source));
        }
        if (items.length + offset > room) {
            throw Thrown.rangeError("offset is out of bounds");
        }
        copy(items, array, (long) offset);
        return Undefined.VALUE;
    }

    private Value subarray(JsTypedArray array, Value from, Value to) {
        int length = array.size();
        long start = Arguments.position(from, length, 0);
        // The constructor may be the program's, so it is given what the program would read.
        JsArrayBuffer buffer = array.span.buffer().show();
        Value offset = buffer.shownPosition(array.offsetOf(start));
        if (to.isUndefined() && array.span.fixedSize() == Span.TO_THE_END && buffer.isResizable()) {
            return createLike(array, buffer, offset);
        }
        return createLike(
                array, buffer, offset, JsNumber.of(Math.max(0, Arguments.position(to, length, length) - start)));
    }

    private Elements sorted(Elements elements, Value comparator) {
        Sorter.requireComparator(realm, comparator);
        Value[] values = elements.copy(0, elements.length);
        if (!comparator.isUndefined()) {
            return listOf(Sorter.sorted(realm, values, comparator));
        }
        realm.run.budget.charge(4L * values.length);
        Arrays.sort(
                values,
                (a, b) -> a instanceof JsBigInt big
                        ? big.value.compareTo(((JsBigInt) b).value)
                        : Double.compare(a.toNumber(), b.toNumber()));
        return listOf(values);
    }

    private Value with(Call call, Elements elements) {
        JsTypedArray array = array(call);
        double position = Arguments.integer(call.argument(0));
        Value value = array.type.convert(call.argument(1));
        long index = (long) (position < 0 ? elements.length + position : position);
        if (!array.hasIndex(index)) {
            throw Thrown.rangeError("Invalid typed array index");
        }
        JsTypedArray result = copy(elements, blankLike(array, elements.length), 0);
        result.setIndex(index, value);
        return result;
    }

    private Value map(Call call, Elements elements) {
        JsTypedArray array = array(call);
        Arguments.function(realm, call.argument(0));
        JsTypedArray result = createLike(array, JsNumber.of(elements.length));
        for (long index = 0; index < elements.length; index++) {
            result.setIndex(index, elements.visit(call, elements.get(index), index));
        }
        return result;
    }

    private Value filter(Call call, Elements elements) {
        JsTypedArray array = array(call);
        Arguments.function(realm, call.argument(0));
        JsArray kept = realm.newArray();
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.get(index);
            if (elements.visit(call, element, index).isTruthy()) {
                kept.add(element);
            }
        }
        return copy(Elements.of(realm, kept), createLike(array, JsNumber.of(kept.length())), 0);
    }

    private Value slice(Call call, Elements elements) {
        JsTypedArray array = array(call);
        long start = Arguments.position(call.argument(0), elements.length, 0);
        long end = Arguments.position(call.argument(1), elements.length, elements.length);
        JsTypedArray result = createLike(array, JsNumber.of(Math.max(0, end - start)));
        long available =
                start < end ? Math.min(end, elementsOf(realm, array, "%TypedArray%.prototype.slice").length) : 0;
        for (long index = start; index < available; index++) {
            result.setIndex(index - start, elements.get(index));
        }
        return result;
    }
}
