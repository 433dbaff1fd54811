package predictorder.analyzer.web.stream;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://streams.spec.whatwg.org/#default-reader-class */
final class StreamReaderClass extends StreamInterface<StreamReader> {
    private StreamReaderClass(Realm realm) {
        super(realm, "ReadableStreamDefaultReader", 1, StreamReader.class);
    }

    static StreamReaderClass of(Realm realm) {
        return realm.part(StreamReaderClass.class, StreamReaderClass::new);
    }

    @Override
    protected Value construct(Call call) {
        ReadableStream stream =
                StreamArguments.instance(realm, "stream", call.argument(0), ReadableStream.class, "ReadableStream");
        return new StreamReader(stream, call.prototypeOr(prototype()), "");
    }

    @Override
    protected void defineMembers(Members members) {
        members.method("read", 0, promising((reader, call) -> reader.read()));
        receivers(members).procedure("releaseLock", 0, (reader, call) -> reader.release());
        members.getter("closed", promising((reader, call) -> reader.closed()));
        members.method("cancel", 0, promising((reader, call) -> reader.cancel(call.argument(0))));
    }
}
