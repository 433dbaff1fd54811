package predictorder.analyzer.builtins.array;

import java.util.Arrays;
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
        members.methods(this, """
                at/1 copyWithin/2 fill/1 find/1 findIndex/1 findLast/1 findLastIndex/1 lastIndexOf/1 pop/0
                push/1 reverse/0 shift/0 unshift/1 sort/1 splice/2 includes/1 indexOf/1 join/1 keys/0 entries/0
                values/0 forEach/1 filter/1 flatMap/1 map/1 every/1 some/1 reduce/1 reduceRight/1 toReversed/0
                toSorted/1 toSpliced/2 with/2 toLocaleString/0 toString/0""");
        members.pure(UnknownType.OBJECT).methods(this, "concat/1 flat/0 slice/2");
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
        members.pure(UnknownType.BOOLEAN).methods(this, "isArray/1");
        members.methods(this, "from/1 fromAsync/1 of/0");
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

    @Override
    public Value call(Call call) {
        Value first = call.argument(0);
        return switch (call.name()) {
            case "push" -> ArrayEdits.push(elements(call), call.arguments());
            case "pop" -> {
                Elements elements = elements(call);
                yield ArrayEdits.remove(elements, elements.length - 1);
            }
            case "shift" -> ArrayEdits.remove(elements(call), 0);
            case "unshift" -> ArrayEdits.unshift(elements(call), call.arguments());
            case "splice" -> ArrayEdits.splice(call, elements(call));
            case "reverse" -> ArrayEdits.reverse(elements(call));
            case "fill" -> ArrayEdits.fill(call, elements(call), first);
            case "copyWithin" -> ArrayEdits.copyWithin(call, elements(call));
            case "sort", "toSorted" -> sort(call, Sorter.requireComparator(realm, first));
            case "map" -> ArrayCopies.map(call, elements(call));
            case "filter" -> ArrayCopies.filter(call, elements(call));
            case "slice" -> ArrayCopies.slice(call, elements(call));
            case "concat" -> ArrayCopies.concat(realm, object(call), call.arguments());
            case "flat" -> ArrayCopies.flat(elements(call), first);
            case "flatMap" -> ArrayCopies.flatMap(call, elements(call));
            case "toReversed" -> ArrayCopies.toReversed(elements(call));
            case "toSpliced" -> ArrayCopies.toSpliced(call, elements(call));
            case "with" -> ArrayCopies.with(elements(call), first, call.argument(1));
            case "keys", "values", "entries" ->
                new ArrayIterator(realm, object(call), BuiltinIterator.Yields.ofMethod(call.name()));
            case "toString" -> text(object(call));
            case "isArray" -> {
                JsObject object = Arguments.asObject(first);
                yield JsBoolean.of(object != null && object.isArray());
            }
            case "of" -> ArrayFrom.of(call);
            case "from" -> ArrayFrom.from(call);
            case "fromAsync" -> ArrayFromAsync.start(call);
            default -> ArraySearches.apply(call, elements(call));
        };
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

    private Value sort(Call call, Value comparator) {
        return call.name().equals("sort")
                ? ArrayEdits.sort(elements(call), comparator)
                : ArrayCopies.toSorted(elements(call), comparator);
    }

    private Value text(JsObject array) {
        Value join = array.get("join");
        return join.isCallable() ? join.call(array, Value.NONE) : ObjectClass.describe(realm, array);
    }
}
