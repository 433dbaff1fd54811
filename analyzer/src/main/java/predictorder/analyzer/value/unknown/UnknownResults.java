package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/** The result of a pure native function that needed the value of an unknown. */
public final class UnknownResults {
    private UnknownResults() {}

    static Value of(Call call, Unknown needed, UnknownType type) {
        String what = type == UnknownType.BOOLEAN ? needed.what() + ": " + call.name() + "()" : needed.what();
        if (type == UnknownType.ANY || type == UnknownType.OBJECT) {
            // Every member of such a result seems to exist.
            call.realm().run.noteLaxStep();
        }
        return derive(call, needed, () -> {
            Value result = Unknown.of(call.realm(), type, what);
            if (result == JsBoolean.TRUE) {
                UnknownOperators.entangle(needed);
            } else if (result == JsBoolean.FALSE) {
                for (Value part : UnknownText.partsOf(needed)) {
                    if (part instanceof Unknown unknown) {
                        unknown.traits.failTest();
                    }
                }
            }
            return result;
        });
    }

    /** Gives the same unknown for the same call, unless an argument is an object, which may have changed in between. */
    public static Value derive(Call call, Unknown needed, Supplier<Value> compute) {
        Value[] operands = Arrays.copyOf(call.arguments(), call.count() + 2);
        for (int i = 0; i < call.count(); i++) {
            if (operands[i] instanceof JsObject) {
                return compute.get();
            }
        }
        operands[call.count()] = needed;
        // Of a receiver such as a date, the unknown that it holds is all that counts.
        operands[call.count() + 1] = call.self() instanceof JsObject ? Undefined.VALUE : call.self();
        return Unknown.derive(call.realm(), call.callee(), compute, operands);
    }

    /** Gives identity to a text that a function has built from the marked texts of its arguments, as a path is. */
    static Value shared(Call call, Unknown result) {
        Unknown source = Derivations.youngestOf(call.arguments());
        if (source == null
                || result.type != UnknownType.STRING
                || result.parts != null
                || result.birth <= source.birth) {
            return result;
        }
        for (Value argument : call.arguments()) {
            if (argument instanceof JsObject) {
                return result;
            }
        }
        return call.self() instanceof Namespace || call.self().isUndefined()
                ? derive(call, source, () -> quoting(result))
                : result;
    }

    private static Unknown quoting(Unknown result) {
        Unknown text = Unknown.withText(result.realm, result.markedText());
        text.traits.quotesOperands = true;
        return text;
    }

    /** The unknowns behind the marks of a text, in order, as far as {@link #shared} has kept them. */
    public static List<Unknown> sourcesOf(Value text) {
        List<Unknown> sources = new ArrayList<>();
        addSources(text, sources);
        return sources;
    }

    private static void addSources(Object operand, List<Unknown> sources) {
        if (operand instanceof List<?> operands) {
            for (Object each : operands) {
                addSources(each, sources);
            }
        } else if (operand instanceof Unknown unknown) {
            if (unknown.parts != null) {
                addSources(unknown.parts, sources);
            } else if (unknown.traits.quotesOperands && unknown.recipe != null) {
                addSources(unknown.recipe.operands(), sources);
            } else if (!sources.contains(unknown)) {
                sources.add(unknown);
            }
        }
    }
}
