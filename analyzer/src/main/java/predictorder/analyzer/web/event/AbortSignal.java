package predictorder.analyzer.web.event;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebErrors;

/** https://dom.spec.whatwg.org/#interface-AbortSignal */
public class AbortSignal extends EventTarget {
    private final List<Runnable> algorithms = new ArrayList<>();
    private final List<AbortSignal> dependents = new ArrayList<>();
    private final List<AbortSignal> sources = new ArrayList<>();
    private @Nullable Value reason;

    public AbortSignal(Realm realm) {
        this(realm, AbortSignalClass.of(realm).prototype());
    }

    public AbortSignal(Realm realm, JsObject prototype) {
        super(realm, prototype);
    }

    /** The {@code signal} among a call's options, if there is one. */
    public static @Nullable AbortSignal among(Realm realm, Value options) {
        return among(realm, options, realm.run.runtime.isNode());
    }

    /** The same, for options in which the signal may be null. */
    public static @Nullable AbortSignal among(Realm realm, Value options, boolean nullable) {
        Value given = options instanceof JsObject object ? object.get("signal") : Undefined.VALUE;
        if (given instanceof AbortSignal signal) {
            return signal;
        }
        if (nullable ? given.isNullish() : given.isUndefined()) {
            return null;
        }
        throw WebErrors.invalidArgument(realm, "options.signal", "an instance of AbortSignal", given);
    }

    public final boolean isAborted() {
        return reason != null;
    }

    /** Undefined until it is aborted. */
    public final Value reason() {
        return reason == null ? Undefined.VALUE : reason;
    }

    /**
     * Runs the action when the signal aborts: in a browser before every listener, on Node in turn with them. Returns
     * what removes the action.
     */
    public final Runnable onAbort(Runnable action) {
        if (!realm.run.runtime.isNode()) {
            realm.run.budget.allocateObject(32);
            algorithms.add(action);
            return () -> algorithms.remove(action);
        }
        Value callback = realm.newFunction("", 0, call -> {
            action.run();
            return Undefined.VALUE;
        });
        Listener listener = addListener("abort", callback, Listener.ONCE | Listener.INTERNAL);
        return () -> remove(listener);
    }

    /** Aborts with the reason, or with an AbortError if that is undefined. Only the first call has an effect. */
    public final void abort(Value given) {
        if (reason != null) {
            return;
        }
        reason = given.isUndefined() ? defaultReason() : given;
        List<AbortSignal> aborted = new ArrayList<>(List.of(this));
        for (AbortSignal dependent : dependents) {
            if (dependent.reason == null) {
                dependent.reason = reason;
                aborted.add(dependent);
            }
        }
        for (AbortSignal signal : aborted) {
            List.copyOf(signal.algorithms).forEach(Runnable::run);
            signal.algorithms.clear();
            signal.fire("abort");
        }
    }

    private Value defaultReason() {
        String message = WebErrors.pick(
                realm, "This operation was aborted", "signal is aborted without reason", "The operation was aborted. ");
        return DomException.create(realm, "AbortError", message);
    }

    /** Makes this signal abort with the other, as {@code AbortSignal.any} does. */
    public final void follow(AbortSignal other) {
        if (other.isAborted()) {
            abort(other.reason());
            return;
        }
        for (AbortSignal source : other.sources.isEmpty() ? List.of(other) : other.sources) {
            realm.run.budget.allocate(16 + sources.size());
            if (!sources.contains(source)) {
                sources.add(source);
                source.dependents.add(this);
            }
        }
    }

    @Override
    public String displayedAttributes() {
        return realm.run.runtime.isNode() ? "aborted" : "aborted reason onabort";
    }

    @Override
    public boolean isBracketedWhenTooDeep() {
        return true;
    }
}
