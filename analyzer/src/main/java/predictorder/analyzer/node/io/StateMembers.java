package predictorder.analyzer.node.io;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Value;

/**
 * Defines members whose bodies work on the native state behind their receiver, such as the connection of a socket.
 *
 * @param stateOf finds that state, or throws
 */
public record StateMembers<T>(Members members, Function<Call, T> stateOf) {
    public static <T extends Attachment> StateMembers<T> attached(Members members, Class<T> type) {
        return new StateMembers<>(members, call -> Attachment.of(call, type));
    }

    public StateMembers<T> queueing() {
        return new StateMembers<>(members.queueing(), stateOf);
    }

    public void method(String name, int arity, BiFunction<T, Call, Value> body) {
        members.method(name, arity, call -> body.apply(stateOf.apply(call), call));
    }

    /** A method that returns undefined. */
    public void procedure(String name, int arity, BiConsumer<T, Call> body) {
        members.procedure(name, arity, call -> body.accept(stateOf.apply(call), call));
    }

    /** A method that returns its receiver. */
    public void chainable(String name, int arity, BiConsumer<T, Call> body) {
        members.method(name, arity, call -> {
            body.accept(stateOf.apply(call), call);
            return call.self();
        });
    }

    public void getter(String name, Function<T, Value> read) {
        members.getter(name, call -> read.apply(stateOf.apply(call)));
    }
}
