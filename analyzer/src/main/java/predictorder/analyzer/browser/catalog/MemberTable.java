package predictorder.analyzer.browser.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;

/**
 * The members of a DOM interface that have a model. Its {@link ApiInterface} says which members exist and what their
 * arities are; one that is listed there and not registered here stops the run when it is used.
 *
 * <p>A body serves only the interface that it is registered for, since a name such as {@code length} means something else
 * in each. Inherited members come through the prototype chain.
 *
 * <p>All runs share a table, so a body may use only its receiver and its call.
 *
 * @param <T> the class of the receiver
 */
public final class MemberTable<T extends JsObject> implements Constant {
    private final Class<T> receiver;
    private final Map<String, BiFunction<? super T, Call, Value>> getters = new HashMap<>();
    private final Map<String, BiFunction<? super T, Call, Value>> setters = new HashMap<>();
    private final Map<String, BiFunction<? super T, Call, Value>> methods = new HashMap<>();

    public MemberTable(Class<T> receiver) {
        this.receiver = receiver;
    }

    /** Adds the members of a mixin, apart from those that this table already has. */
    public void include(MemberTable<? super T> mixin) {
        mixin.getters.forEach(getters::putIfAbsent);
        mixin.setters.forEach(setters::putIfAbsent);
        mixin.methods.forEach(methods::putIfAbsent);
    }

    public void getter(String name, Function<T, Value> getter) {
        getters.put(name, (self, call) -> getter.apply(self));
    }

    public void setter(String name, BiConsumer<T, Value> setter) {
        setters.put(name, (self, call) -> {
            setter.accept(self, call.argument(0));
            return Undefined.VALUE;
        });
    }

    public void accessor(String name, Function<T, Value> getter, BiConsumer<T, Value> setter) {
        getter(name, getter);
        setter(name, setter);
    }

    public void method(String name, BiFunction<T, Call, Value> body) {
        methods.put(name, body);
    }

    /** A method that returns undefined. */
    public void procedure(String name, BiConsumer<T, Call> body) {
        method(name, (self, call) -> {
            body.accept(self, call);
            return Undefined.VALUE;
        });
    }

    /** Each property such as {@code onclick} that the interface lists. The owner keeps the handler of an event type. */
    public void handlers(ApiInterface listing, BiFunction<T, String, EventTarget> owner) {
        for (String name : listing.names()) {
            if (name.startsWith("on")) {
                String type = name.substring("on".length());
                accessor(
                        name,
                        self -> owner.apply(self, type).handler(type),
                        (self, handler) -> owner.apply(self, type).setHandler(type, handler));
            }
        }
    }

    Value get(String name, Call call) {
        return run(getters.get(name), name, call);
    }

    Value set(String name, Call call) {
        return run(setters.get(name), name, call);
    }

    Value invoke(String name, Call call) {
        return run(methods.get(name), name, call);
    }

    private Value run(@Nullable BiFunction<? super T, Call, Value> body, String name, Call call) {
        T self = call.self(receiver);
        if (body == null) {
            throw Stop.unsupported(self.constructorName() + "." + name);
        }
        return body.apply(self, call);
    }
}
