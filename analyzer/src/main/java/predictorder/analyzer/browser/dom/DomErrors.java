package predictorder.analyzer.browser.dom;

import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.DomException;

/** The DOM's exceptions. Each browser words them in its own way, so their messages are unknown. */
public final class DomErrors {
    private static final String MESSAGE = Marks.unknown("the browser's message");

    private DomErrors() {}

    public static Thrown named(Realm realm, String name) {
        return DomException.thrown(realm, name, MESSAGE);
    }

    public static Thrown typeError() {
        return Thrown.typeError(MESSAGE);
    }

    /** An argument that must be of the given class. */
    public static <T> T argument(Call call, int index, Class<T> type) {
        Value argument = call.argument(index);
        if (argument instanceof Unknown unknown) {
            throw new ValueNeeded(unknown);
        }
        if (!type.isInstance(argument)) {
            throw typeError();
        }
        return type.cast(argument);
    }

    public static Value callback(Call call) {
        if (!call.argument(0).isCallable()) {
            throw typeError();
        }
        return call.argument(0);
    }
}
