package predictorder.analyzer.builtins.array;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The methods that make a new array. */
final class ArrayCopies {
    private ArrayCopies() {}

    /** https://tc39.es/ecma262/#sec-arrayspeciescreate */
    private static JsObject createLike(Realm realm, JsObject original, long length) {
        Value constructor = original.isArray() ? original.get(Names.CONSTRUCTOR) : Undefined.VALUE;
        if (constructor instanceof JsObject holder) {
            Value species = holder.get(JsSymbol.SPECIES);
            constructor = species == Null.VALUE ? Undefined.VALUE : species;
        }
        if (constructor.isUndefined()
                || constructor == realm.intrinsic(Intrinsic.ARRAY).constructor()) {
            return ArrayClass.withLength(realm, realm.prototype(Intrinsic.ARRAY), length);
        }
        if (constructor instanceof JsObject species && species.isConstructor()) {
            return realm.toObject(species.construct(new Value[] {JsNumber.of(length)}, species));
        }
        throw Thrown.typeError("object.constructor[Symbol.species] is not a constructor");
    }

    /** CreateDataPropertyOrThrow. */
    static void define(JsObject target, long index, Value value) {
        if (target instanceof JsArray array) {
            array.defineIndex(index, value);
        } else {
            Arguments.createData(target, JsString.ofIndex(index), value);
        }
    }

    static JsObject finish(JsObject result, long length) {
        if (!(result instanceof JsArray array && array.length() == length && array.isPlain())) {
            result.setOrThrow(Names.LENGTH, JsNumber.of(length));
        }
        return result;
    }

    static Value map(Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        JsObject result = createLike(elements.realm, elements.object, elements.length);
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.find(index);
            if (element != null) {
                define(result, index, elements.visit(call, element, index));
            }
        }
        return result;
    }

    static Value filter(Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        JsObject result = createLike(elements.realm, elements.object, 0);
        long kept = 0;
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.find(index);
            if (element != null && elements.visit(call, element, index).isTruthy()) {
                define(result, kept++, element);
            }
        }
        return result;
    }

    static Value slice(Call call, Elements elements) {
        long start = Arguments.position(call.argument(0), elements.length, 0);
        long end = Arguments.position(call.argument(1), elements.length, elements.length);
        return slice(elements, start, Math.max(0, end - start));
    }

    static Value slice(Elements elements, long start, long count) {
        JsObject result = createLike(elements.realm, elements.object, count);
        copy(elements, start, count, result, 0);
        return finish(result, count);
    }

    private static void copy(Elements source, long start, long count, JsObject target, long offset) {
        for (long i = 0; i < count; i++) {
            Value element = source.find(start + i);
            if (element != null) {
                define(target, offset + i, element);
            }
        }
    }

    static Value concat(Realm realm, JsObject first, Value[] others) {
        JsObject result = createLike(realm, first, 0);
        long length = 0;
        for (int i = -1; i < others.length; i++) {
            Value item = i < 0 ? first : others[i];
            JsObject object = Arguments.asObject(item);
            if (object != null && isSpreadable(object)) {
                Elements source = Elements.of(realm, object);
                ArrayEdits.checkedLength(length + source.length);
                copy(source, 0, source.length, result, length);
                length += source.length;
            } else {
                define(result, length++, item);
            }
        }
        return finish(result, length);
    }

    private static boolean isSpreadable(JsObject object) {
        Value declared = object.get(JsSymbol.IS_CONCAT_SPREADABLE);
        return declared.isUndefined() ? object.isArray() : declared.isTruthy();
    }

    static Value flat(Elements elements, Value depth) {
        double levels = depth.isUndefined() ? 1 : Arguments.integer(depth);
        JsObject result = createLike(elements.realm, elements.object, 0);
        flatten(elements, null, levels, result, 0);
        return result;
    }

    static Value flatMap(Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        JsObject result = createLike(elements.realm, elements.object, 0);
        flatten(elements, call, 1, result, 0);
        return result;
    }

    /** https://tc39.es/ecma262/#sec-flattenintoarray */
    private static long flatten(Elements source, @Nullable Call mapping, double depth, JsObject target, long start) {
        long length = start;
        for (long index = 0; index < source.length; index++) {
            Value found = source.find(index);
            if (found == null) {
                continue;
            }
            Value element = mapping == null ? found : source.visit(mapping, found, index);
            JsObject nested = depth > 0 ? Arguments.asObject(element) : null;
            if (nested != null && nested.isArray()) {
                length = flatten(Elements.of(source.realm, nested), null, depth - 1, target, length);
            } else {
                define(target, length++, element);
            }
        }
        return length;
    }

    /** A new array of that length, whose elements come from the function in order. */
    private static Value generate(Realm realm, long length, LongFunction<Value> elementAt) {
        JsArray result = ArrayClass.withLength(realm, realm.prototype(Intrinsic.ARRAY), length);
        for (long index = 0; index < length; index++) {
            result.defineIndex(index, elementAt.apply(index));
        }
        return result;
    }

    static Value toReversed(Elements elements) {
        return generate(elements.realm, elements.length, index -> elements.get(elements.length - 1 - index));
    }

    static Value toSorted(Elements elements, Value comparator) {
        ArrayClass.requireValidLength(elements.length);
        return elements.realm.newArray(Sorter.sorted(elements.realm, elements.copy(0, elements.length), comparator));
    }

    static Value toSpliced(Call call, Elements elements) {
        long start = Arguments.position(call.argument(0), elements.length, 0);
        long count = ArrayEdits.spliceCount(call, elements.length - start);
        return replaced(elements, start, count, call.argumentsFrom(2));
    }

    static Value with(Elements elements, Value position, Value value) {
        long index = Arguments.relativeIndex(position, elements.length);
        if (index < 0) {
            throw Thrown.rangeError("Invalid index : " + position.describe());
        }
        return replaced(elements, index, 1, new Value[] {value});
    }

    private static Value replaced(Elements elements, long start, long count, Value[] items) {
        long growth = items.length - count;
        return generate(elements.realm, ArrayEdits.checkedLength(elements.length + growth), index -> {
            if (index < start) {
                return elements.get(index);
            }
            return index < start + items.length ? items[(int) (index - start)] : elements.get(index - growth);
        });
    }
}
