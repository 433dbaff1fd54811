package predictorder.analyzer.web.fetch;

import java.util.List;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;

/** Node's {@code ReadableStream}, as far as an {@link UnreadStream} goes. A source, or reading, stops the run. */
public final class ReadableStreamClass extends WebClass {
    private ReadableStreamClass(Realm realm) {
        super(realm, "ReadableStream", 0, null);
    }

    public static ReadableStreamClass of(Realm realm) {
        return realm.part(ReadableStreamClass.class, ReadableStreamClass::new);
    }

    @Override
    protected Value construct(Call call) {
        if (call.count() > 0) {
            throw Stop.unsupported("ReadableStream");
        }
        return new UnreadStream(realm, call.prototypeOr(prototype()));
    }

    @Override
    protected void defineMembers(Members members) {
        members.unmodelled("ReadableStream.", "locked");
        ReceiverMembers.of(members, UnreadStream.class)
                .queueing()
                .method("cancel", 0, (stream, call) -> stream.cancel());
        for (String name : List.of("getReader", "pipeThrough", "pipeTo", "tee", "values")) {
            Unmodelled.method(members, "ReadableStream.", name, 0);
        }
        members.target().put(JsSymbol.ASYNC_ITERATOR, members.target().get("values"), Property.HIDDEN);
    }

    @Override
    protected void defineStatics(Members members) {
        members.unmodelled("ReadableStream.", "from");
    }
}
