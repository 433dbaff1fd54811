package predictorder.analyzer.value;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Defines members whose bodies are handed their receiver: {@code events.getter("type", event -> ...)}.
 *
 * @param <T> the class of the receiver
 */
public final class ReceiverMembers<T> {
    private final Members members;
    private final Function<Call, T> receiver;

    /** The function finds the receiver of a call, or throws. It runs before each body. */
    public ReceiverMembers(Members members, Function<Call, T> receiver) {
        this.members = members;
        this.receiver = receiver;
    }

    public static <T> ReceiverMembers<T> of(Members members, Class<T> type) {
        return new ReceiverMembers<>(members, call -> call.self(type));
    }

    /** See {@link Members#isolated}. */
    public ReceiverMembers<T> isolated() {
        return new ReceiverMembers<>(members.isolated(), receiver);
    }

    /** See {@link Members#queueing}. */
    public ReceiverMembers<T> queueing() {
        return new ReceiverMembers<>(members.queueing(), receiver);
    }

    public void method(String name, int arity, BiFunction<T, Call, Value> body) {
        members.method(name, arity, call -> body.apply(receiver.apply(call), call));
    }

    /** A method that returns undefined. */
    public void procedure(String name, int arity, BiConsumer<T, Call> body) {
        members.procedure(name, arity, call -> body.accept(receiver.apply(call), call));
    }

    /** A method that returns its receiver. */
    public void chainable(String name, int arity, BiConsumer<T, Call> body) {
        members.method(name, arity, call -> {
            body.accept(receiver.apply(call), call);
            return call.self();
        });
    }

    public void getter(String name, Function<T, Value> getter) {
        members.getter(name, call -> getter.apply(receiver.apply(call)));
    }

    public void accessor(String name, Function<T, Value> getter, BiConsumer<T, Value> setter) {
        members.accessor(
                name,
                call -> getter.apply(receiver.apply(call)),
                call -> setter.accept(receiver.apply(call), call.argument(0)));
    }
}
