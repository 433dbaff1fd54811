package predictorder.analyzer.node.io;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * Native state on an object that the program may have made itself, as with {@code Server.call(this)}. It sits under one
 * hidden symbol, so an object has at most one attachment.
 */
public abstract class Attachment extends JsObject {
    private static final JsSymbol KEY = new JsSymbol("state");

    protected Attachment(JsObject owner) {
        super(null);
        owner.put(KEY, this, Property.CONFIGURABLE);
    }

    public static <T extends Attachment> @Nullable T find(Value owner, Class<T> type) {
        Value state = owner instanceof JsObject object ? object.get(KEY) : Undefined.VALUE;
        return type.isInstance(state) ? type.cast(state) : null;
    }

    /** The state of a method's receiver. */
    public static <T extends Attachment> T of(Call call, Class<T> type) {
        T state = find(call.self(), type);
        if (state == null) {
            throw Stop.unsupported(Phrase.of("io.foreign-receiver", call.name()));
        }
        return state;
    }

    /** Defines members whose bodies are handed the attachment of their receiver. */
    public static <T extends Attachment> ReceiverMembers<T> members(Members members, Class<T> type) {
        return new ReceiverMembers<>(members, call -> of(call, type));
    }
}
