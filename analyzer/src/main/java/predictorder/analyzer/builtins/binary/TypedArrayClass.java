package predictorder.analyzer.builtins.binary;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        for (String name : List.of("buffer", "byteLength", "byteOffset", "length")) {
            members.getter(name, this);
        }
        members.methods(this, """
                entries/0 keys/0 values/0 at/1 copyWithin/2 every/1 fill/1 filter/1 find/1 findIndex/1 findLast/1
                findLastIndex/1 forEach/1 includes/1 indexOf/1 join/1 lastIndexOf/1 map/1 reverse/0 reduce/1
                reduceRight/1 set/1 slice/2 some/1 sort/1 subarray/2 toReversed/0 toSorted/1 with/2
                toLocaleString/0""");
        members.value("toString", realm.prototype(Intrinsic.ARRAY).get(Names.TO_STRING));
        members.accessor(JsSymbol.TO_STRING_TAG, this, null);
        alias(members, JsSymbol.ITERATOR, "values");
    }

    @Override
    protected void staticMembers(Members members) {
        members.methods(this, "of/0 from/1");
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

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "of" -> copy(listOf(call.arguments().clone()), create(call.self(), JsNumber.of(call.count())), 0);
            case "from" -> from(call);
            case "get [Symbol.toStringTag]" ->
                call.self() instanceof JsTypedArray array ? JsString.of(array.type.arrayName()) : Undefined.VALUE;
            default -> callOn(requireTyped(call.self()), call);
        };
    }

    private Value callOn(JsTypedArray array, Call call) {
        return switch (call.name()) {
            case "get length" -> JsNumber.of(array.size());
            case "get buffer" -> array.span.buffer();
            case "get byteLength" -> JsNumber.of((long) array.size() * array.type.size);
            case "get byteOffset" -> JsNumber.of(array.span.byteOffset());
            case "set" -> set(array, call.argument(0), Arguments.integer(call.argument(1)));
            case "subarray" -> subarray(array, call.argument(0), call.argument(1));
            default -> callOn(array, elementsOf(realm, array, "%TypedArray%.prototype." + call.name()), call);
        };
    }

    private Value callOn(JsTypedArray array, Elements elements, Call call) {
        Value first = call.argument(0);
        return switch (call.name()) {
            case "keys", "values", "entries" -> iterate(array, BuiltinIterator.Yields.ofMethod(call.name()));
            case "fill" -> stillInBounds(ArrayEdits.fill(call, elements, array.type.convert(first)), call);
            case "copyWithin" -> stillInBounds(ArrayEdits.copyWithin(call, elements), call);
            case "reverse" -> ArrayEdits.reverse(elements);
            case "sort" -> copy(sorted(elements, first), array, 0);
            case "toSorted" -> copy(sorted(elements, first), blankLike(array, elements.length), 0);
            case "toReversed" ->
                ArrayEdits.reverse(
                        elementsOf(realm, copy(elements, blankLike(array, elements.length), 0), call.name()));
            case "with" -> with(array, elements, Arguments.integer(first), array.type.convert(call.argument(1)));
            case "map" -> map(array, elements, call);
            case "filter" -> filter(array, elements, call);
            case "slice" -> slice(array, elements, call);
            default -> ArraySearches.apply(call, elements);
        };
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
        Value offset = JsNumber.of(array.offsetOf(start));
        JsArrayBuffer buffer = array.span.buffer();
        if (to.isUndefined() && array.span.fixedSize() == Span.TO_THE_END && buffer.maxLength != JsArrayBuffer.FIXED) {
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

    private Value with(JsTypedArray array, Elements elements, double position, Value value) {
        long index = (long) (position < 0 ? elements.length + position : position);
        if (!array.hasIndex(index)) {
            throw Thrown.rangeError("Invalid typed array index");
        }
        JsTypedArray result = copy(elements, blankLike(array, elements.length), 0);
        result.setIndex(index, value);
        return result;
    }

    private Value map(JsTypedArray array, Elements elements, Call call) {
        Arguments.function(realm, call.argument(0));
        JsTypedArray result = createLike(array, JsNumber.of(elements.length));
        for (long index = 0; index < elements.length; index++) {
            result.setIndex(index, elements.visit(call, elements.get(index), index));
        }
        return result;
    }

    private Value filter(JsTypedArray array, Elements elements, Call call) {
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

    private Value slice(JsTypedArray array, Elements elements, Call call) {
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
