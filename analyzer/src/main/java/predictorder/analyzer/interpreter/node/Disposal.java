package predictorder.analyzer.interpreter.node;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.interpreter.Expr;
import predictorder.analyzer.interpreter.Frame;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The resources that {@code using} declared in one block: https://tc39.es/proposal-explicit-resource-management/ */
public final class Disposal {
    /** The method is null for {@code await using} of null or undefined. */
    private record Resource(Value value, @Nullable Value method, boolean awaited, boolean resultIgnored) {}

    private final Realm realm;
    private final Deque<Resource> resources = new ArrayDeque<>();
    private @Nullable Value error;
    private boolean needsAwait;
    private boolean hasAwaited;

    private Disposal(Realm realm) {
        this.realm = realm;
    }

    private void add(Value value, boolean awaited) {
        if (Accesses.isMissing(value)) {
            if (awaited) {
                resources.push(new Resource(value, null, true, false));
            }
            return;
        }
        if (!(value instanceof JsObject || value instanceof Unknown)) {
            throw Thrown.typeError("An object is expected with `using` declarations");
        }
        Value own = awaited ? realm.method(value, JsSymbol.ASYNC_DISPOSE) : null;
        Value method = own != null ? own : realm.method(value, JsSymbol.DISPOSE);
        if (method == null) {
            throw Thrown.typeError("Symbol(Symbol.dispose) is not a function");
        }
        resources.push(new Resource(value, method, awaited, own == null));
    }

    /** A later error wraps an earlier one. */
    private void fail(Value thrown) {
        if (error == null) {
            error = thrown;
            return;
        }
        JsObject type = realm.toObject(realm.global.get("SuppressedError"));
        error = type.construct(
                new Value[] {thrown, error, JsString.of("An error was suppressed during disposal")}, type);
    }

    /** Disposes of resources, the last one first, until there is something to await. Null when all is done. */
    private @Nullable Value advance() {
        while (!resources.isEmpty() && (resources.element().awaited || !needsAwait || hasAwaited)) {
            Resource resource = resources.pop();
            needsAwait |= resource.method == null;
            Value result = resource.method == null ? null : dispose(resource, resource.method);
            if (result != null) {
                hasAwaited = true;
                return result;
            }
        }
        if (needsAwait && !hasAwaited) {
            needsAwait = false;
            return Undefined.VALUE;
        } else if (error != null) {
            throw new Thrown(error);
        }
        return null;
    }

    private @Nullable Value dispose(Resource resource, Value method) {
        try {
            Value result = method.call(resource.value, Value.NONE);
            return !resource.awaited ? null : resource.resultIgnored ? Undefined.VALUE : result;
        } catch (Thrown thrown) {
            if (resource.awaited && resource.resultIgnored) {
                return JsPromise.rejected(realm, thrown.value(realm));
            }
            fail(thrown.value(realm));
            return null;
        }
    }

    public enum Part {
        BEGIN,
        ADD,
        ADD_AWAITED,
        FAIL,
        /** Gives whether there is something to await, which it leaves in the operand. */
        ADVANCE
    }

    /** One step on the disposal in a slot. */
    public static final class Step extends Expr {
        private final Part part;
        private final int slot;
        private final Expr operand;

        public Step(Part part, int slot, Expr operand) {
            this.part = part;
            this.slot = slot;
            this.operand = operand;
        }

        @Override
        public Value eval(Frame frame) {
            if (part == Part.BEGIN) {
                frame.locals[slot] = new Disposal(frame.realm());
                return Undefined.VALUE;
            }
            Disposal disposal = (Disposal) frame.stateAt(slot);
            if (part == Part.ADVANCE) {
                Value awaited = disposal.advance();
                ((AssignmentTarget) operand).store(frame, awaited == null ? Undefined.VALUE : awaited);
                return JsBoolean.of(awaited != null);
            }
            Value value = operand.eval(frame);
            if (part == Part.FAIL) {
                disposal.fail(value);
            } else {
                disposal.add(value, part == Part.ADD_AWAITED);
            }
            return value;
        }
    }
}
