package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;

/**
 * Defines native members on an object: {@code members.queueing().method("then", 2, this::then)}. A view, such as
 * {@link #queueing}, declares the {@link Effect} of the functions that are defined through it.
 */
public final class Members {
    private final Realm realm;
    private final JsObject target;
    private final int flags;
    private final Effect effect;
    private final boolean isolated;
    private final @Nullable UnknownType pureResult;

    public Members(Realm realm, JsObject target) {
        this(realm, target, Property.HIDDEN, Effect.ANY, null, false);
    }

    private Members(
            Realm realm,
            JsObject target,
            int flags,
            Effect effect,
            @Nullable UnknownType pureResult,
            boolean isolated) {
        this.isolated = isolated;
        this.realm = realm;
        this.target = target;
        this.flags = flags;
        this.effect = effect;
        this.pureResult = pureResult;
    }

    public JsObject target() {
        return target;
    }

    /** A view that defines enumerable members, as host objects have. */
    public Members enumerable() {
        return new Members(realm, target, Property.ALL, effect, pureResult, isolated);
    }

    /** A view for pure functions. One that needs the value of an unknown gives an unknown of this type. */
    public Members pure(UnknownType result) {
        return new Members(realm, target, flags, Effect.PURE, result, isolated);
    }

    public Members varying() {
        return with(Effect.VARIES);
    }

    public Members printing() {
        return with(Effect.PRINTS);
    }

    public Members queueing() {
        return with(Effect.QUEUES);
    }

    public Members blocking() {
        return with(Effect.BLOCKS);
    }

    /**
     * A view for functions that, with the jobs that they start, change nothing but what reports its own changes: objects,
     * collections, promises and the queues. A call of any other function conflicts with every other task.
     */
    public Members isolated() {
        return new Members(realm, target, flags, effect, pureResult, true);
    }

    private Members with(Effect declared) {
        return new Members(realm, target, flags, declared, null, isolated);
    }

    public void method(String name, int arity, Native body) {
        method(JsString.of(name), arity, body);
    }

    public void method(Key key, int arity, Native body) {
        target.put(key, function(key.functionName(), arity, body), flags);
    }

    /** A method that returns undefined. */
    public void procedure(String name, int arity, Consumer<Call> body) {
        method(name, arity, returningUndefined(body));
    }

    private static Native returningUndefined(Consumer<Call> body) {
        return call -> {
            body.accept(call);
            return Undefined.VALUE;
        };
    }

    public void getter(String name, Native getter) {
        accessor(JsString.of(name), getter, null);
    }

    public void accessor(String name, Native getter, Consumer<Call> setter) {
        accessor(JsString.of(name), getter, returningUndefined(setter));
    }

    /** The functions are named "get x" and "set x". */
    public void accessor(Key key, Native getter, @Nullable Native setter) {
        Value get = function("get " + key.functionName(), 0, getter);
        Value set = setter == null ? Undefined.VALUE : function("set " + key.functionName(), 1, setter);
        target.put(key, new Indirect.Accessor(get, set), flags & ~Property.WRITABLE);
    }

    public void value(String name, Value value) {
        target.put(JsString.of(name), value, flags);
    }

    /** A property that cannot be changed or deleted. */
    public void constant(String name, Value value) {
        target.put(JsString.of(name), value, flags & Property.ENUMERABLE);
    }

    public void toStringTag(String tag) {
        target.put(JsSymbol.TO_STRING_TAG, JsString.of(tag), Property.CONFIGURABLE);
    }

    /** A data property whose value is made when it is first read. */
    public void lazy(String name, Supplier<? extends Value> create) {
        lazy(JsString.of(name), create);
    }

    public void lazy(Key key, Supplier<? extends Value> create) {
        target.put(key, new Indirect.Deferred(create), flags);
    }

    /** Members that exist but have no model. Reading one stops the run and names it after the prefix, such as "fs.". */
    public void unmodelled(String prefix, String names) {
        for (String name : words(names)) {
            lazy(name, () -> {
                throw Stop.unsupported(prefix + name);
            });
        }
    }

    /** A function with this view's effect that is not yet a member, for {@link #lazy} or for a second name. */
    public NativeFunction function(String name, int arity, Native body) {
        NativeFunction function = new NativeFunction(realm, name, arity, body);
        function.declare(effect, pureResult);
        return isolated ? function.declareIsolated() : function;
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || text.charAt(i) <= ' ') {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }
}
