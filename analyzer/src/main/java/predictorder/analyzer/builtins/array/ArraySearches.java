package predictorder.analyzer.builtins.array;

import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** The methods that read elements and make no array. Arrays and typed arrays share them. */
public final class ArraySearches {
    private ArraySearches() {}

    public static Value apply(Call call, Elements elements) {
        Value first = call.argument(0);
        return switch (call.name()) {
            case "at" -> {
                long index = Arguments.relativeIndex(first, elements.length);
                yield index < 0 ? Undefined.VALUE : elements.get(index);
            }
            case "forEach" -> forEach(call, elements);
            case "some" -> JsBoolean.of(anyGives(true, call, elements));
            case "every" -> JsBoolean.of(!anyGives(false, call, elements));
            case "find", "findIndex", "findLast", "findLastIndex" -> find(call, elements);
            case "reduce" -> reduce(call, elements, false);
            case "reduceRight" -> reduce(call, elements, true);
            case "includes" -> JsBoolean.of(includes(elements, first, call.argument(1)));
            case "indexOf" -> JsNumber.of(indexOf(elements, first, call.argument(1)));
            case "lastIndexOf" -> JsNumber.of(lastIndexOf(call, elements));
            case "join" -> Joiner.join(elements, first.isUndefined() ? "," : first.toText(), null);
            default -> Joiner.join(elements, ",", call.arguments());
        };
    }

    private static Value forEach(Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.find(index);
            if (element != null) {
                elements.visit(call, element, index);
            }
        }
        return Undefined.VALUE;
    }

    private static boolean anyGives(boolean wanted, Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.find(index);
            if (element != null && elements.visit(call, element, index).isTruthy() == wanted) {
                return true;
            }
        }
        return false;
    }

    private static Value find(Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        boolean backwards = call.name().startsWith("findLast");
        boolean wantsIndex = call.name().endsWith("Index");
        for (long seen = 0; seen < elements.length; seen++) {
            long index = backwards ? elements.length - 1 - seen : seen;
            Value element = elements.get(index);
            if (elements.visit(call, element, index).isTruthy()) {
                return wantsIndex ? JsNumber.of(index) : element;
            }
        }
        return wantsIndex ? JsNumber.of(-1) : Undefined.VALUE;
    }

    private static Value reduce(Call call, Elements elements, boolean backwards) {
        Value reducer = Arguments.function(elements.realm, call.argument(0));
        Value accumulated = call.count() > 1 ? call.argument(1) : null;
        for (long seen = 0; seen < elements.length; seen++) {
            long index = backwards ? elements.length - 1 - seen : seen;
            Value element = elements.find(index);
            if (element != null) {
                accumulated = accumulated == null
                        ? element
                        : reducer.call(Undefined.VALUE, accumulated, element, JsNumber.of(index), elements.object);
            }
        }
        if (accumulated == null) {
            throw Thrown.typeError("Reduce of empty array with no initial value");
        }
        return accumulated;
    }

    private static long start(Elements elements, Value from) {
        return elements.length == 0 ? 0 : Arguments.position(from, elements.length, 0);
    }

    private static boolean includes(Elements elements, Value sought, Value from) {
        for (long index = start(elements, from); index < elements.length; index++) {
            if (Equality.sameValueZero(elements.get(index), sought)) {
                return true;
            }
        }
        return false;
    }

    private static long indexOf(Elements elements, Value sought, Value from) {
        for (long index = start(elements, from); index < elements.length; index++) {
            if (holds(elements, index, sought)) {
                return index;
            }
        }
        return -1;
    }

    private static long lastIndexOf(Call call, Elements elements) {
        double from = call.count() > 1 && elements.length > 0 ? Arguments.integer(call.argument(1)) : elements.length;
        long index = (long) Math.max(-1, from < 0 ? elements.length + from : Math.min(from, elements.length - 1.0));
        while (index >= 0 && !holds(elements, index, call.argument(0))) {
            index--;
        }
        return index;
    }

    private static boolean holds(Elements elements, long index, Value sought) {
        Value element = elements.find(index);
        return element != null && Equality.strict(element, sought) && elements.object.hasIndex(index);
    }
}
