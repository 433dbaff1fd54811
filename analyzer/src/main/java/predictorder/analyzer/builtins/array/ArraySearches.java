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

    public static Value at(Call call, Elements elements) {
        long index = Arguments.relativeIndex(call.argument(0), elements.length);
        return index < 0 ? Undefined.VALUE : elements.get(index);
    }

    public static Value join(Call call, Elements elements) {
        return Joiner.join(
                elements,
                call.argument(0).isUndefined() ? "," : call.argument(0).toText(),
                null);
    }

    public static Value toLocaleString(Call call, Elements elements) {
        return Joiner.join(elements, ",", call.arguments());
    }

    public static Value forEach(Call call, Elements elements) {
        Arguments.function(elements.realm, call.argument(0));
        for (long index = 0; index < elements.length; index++) {
            Value element = elements.find(index);
            if (element != null) {
                elements.visit(call, element, index);
            }
        }
        return Undefined.VALUE;
    }

    public static Value some(Call call, Elements elements) {
        return JsBoolean.of(anyGives(true, call, elements));
    }

    public static Value every(Call call, Elements elements) {
        return JsBoolean.of(!anyGives(false, call, elements));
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

    public static Value find(Call call, Elements elements) {
        return search(call, elements, /* backwards= */ false, /* wantsIndex= */ false);
    }

    public static Value findIndex(Call call, Elements elements) {
        return search(call, elements, /* backwards= */ false, /* wantsIndex= */ true);
    }

    public static Value findLast(Call call, Elements elements) {
        return search(call, elements, /* backwards= */ true, /* wantsIndex= */ false);
    }

    public static Value findLastIndex(Call call, Elements elements) {
        return search(call, elements, /* backwards= */ true, /* wantsIndex= */ true);
    }

    private static Value search(Call call, Elements elements, boolean backwards, boolean wantsIndex) {
        Arguments.function(elements.realm, call.argument(0));
        for (long seen = 0; seen < elements.length; seen++) {
            long index = backwards ? elements.length - 1 - seen : seen;
            Value element = elements.get(index);
            if (elements.visit(call, element, index).isTruthy()) {
                return wantsIndex ? JsNumber.of(index) : element;
            }
        }
        return wantsIndex ? JsNumber.of(-1) : Undefined.VALUE;
    }

    public static Value reduce(Call call, Elements elements) {
        return fold(call, elements, /* backwards= */ false);
    }

    public static Value reduceRight(Call call, Elements elements) {
        return fold(call, elements, /* backwards= */ true);
    }

    private static Value fold(Call call, Elements elements, boolean backwards) {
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

    public static Value includes(Call call, Elements elements) {
        for (long index = start(elements, call.argument(1)); index < elements.length; index++) {
            if (Equality.sameValueZero(elements.get(index), call.argument(0))) {
                return JsBoolean.TRUE;
            }
        }
        return JsBoolean.FALSE;
    }

    public static Value indexOf(Call call, Elements elements) {
        for (long index = start(elements, call.argument(1)); index < elements.length; index++) {
            if (holds(elements, index, call.argument(0))) {
                return JsNumber.of(index);
            }
        }
        return JsNumber.of(-1);
    }

    public static Value lastIndexOf(Call call, Elements elements) {
        double from = call.count() > 1 && elements.length > 0 ? Arguments.integer(call.argument(1)) : elements.length;
        long index = (long) Math.max(-1, from < 0 ? elements.length + from : Math.min(from, elements.length - 1.0));
        while (index >= 0 && !holds(elements, index, call.argument(0))) {
            index--;
        }
        return JsNumber.of(index);
    }

    private static boolean holds(Elements elements, long index, Value sought) {
        Value element = elements.find(index);
        return element != null && Equality.strict(element, sought) && elements.object.hasIndex(index);
    }
}
