package predictorder.analyzer.node.worker;

import java.util.List;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.web.messaging.StructuredClone;

/** The copy of a worker's uncaught exception that its parent gets. Unlike a message, an error keeps its own fields. */
final class ErrorCopy {
    private static final List<Intrinsic> TYPES = List.of(
            Intrinsic.EVAL_ERROR,
            Intrinsic.RANGE_ERROR,
            Intrinsic.REFERENCE_ERROR,
            Intrinsic.SYNTAX_ERROR,
            Intrinsic.TYPE_ERROR,
            Intrinsic.URI_ERROR);

    private ErrorCopy() {}

    static Value of(Value thrown, Realm worker, Realm parent) {
        if (!(thrown instanceof JsError error)) {
            return copy(thrown, worker, parent);
        }
        Intrinsic type = Intrinsic.ERROR;
        for (Intrinsic each : TYPES) {
            type = Operators.ordinaryHasInstance(worker.intrinsic(each).constructor(), error) ? each : type;
        }
        JsError copy = new JsError(parent, parent.prototype(type));
        for (String name : List.of("name", "message", "stack")) {
            copy.put(JsString.of(name), copy(error.get(name), worker, parent), Property.HIDDEN);
        }
        for (Key key : error.ownKeys()) {
            Value value = error.get(key);
            if (key instanceof JsString && !value.isCallable() && !(value instanceof JsSymbol)) {
                copy.put(
                        key,
                        value instanceof JsError inner
                                        && inner != error
                                        && key.toStr().equals("cause")
                                ? of(inner, worker, parent)
                                : copy(value, worker, parent),
                        error.isEnumerable(key) ? Property.ALL : Property.HIDDEN);
            }
        }
        return copy;
    }

    private static Value copy(Value value, Realm worker, Realm parent) {
        try {
            return new StructuredClone(worker, "").into(parent).copy(value, List.of());
        } catch (Thrown refused) {
            throw Stop.unsupported(Phrase.of("threads.uncopyable-error"));
        }
    }
}
