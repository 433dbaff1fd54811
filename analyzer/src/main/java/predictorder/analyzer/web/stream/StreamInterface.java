package predictorder.analyzer.web.stream;

import java.util.function.BiFunction;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.web.idl.WebClass;

/**
 * One of the classes of the streams.
 *
 * @param <T> the class of its instances
 */
abstract class StreamInterface<T> extends WebClass {
    private final Class<T> type;

    StreamInterface(Realm realm, String name, int arity, Class<T> type) {
        super(realm, name, arity, null);
        this.type = type;
    }

    final ReceiverMembers<T> receivers(Members members) {
        return new ReceiverMembers<>(members, call -> receiver(call, type));
    }

    /** A body that returns a promise, and rejects that instead of throwing. */
    final Native promising(BiFunction<T, Call, JsPromise> body) {
        return call -> StreamSteps.of(realm).attempt(() -> body.apply(receiver(call, type), call));
    }
}
