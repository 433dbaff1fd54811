package predictorder.analyzer.web.stream;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://streams.spec.whatwg.org/#default-writer-class */
final class StreamWriterClass extends StreamInterface<StreamWriter> {
    private StreamWriterClass(Realm realm) {
        super(realm, "WritableStreamDefaultWriter", 1, StreamWriter.class);
    }

    static StreamWriterClass of(Realm realm) {
        return realm.part(StreamWriterClass.class, StreamWriterClass::new);
    }

    @Override
    protected Value construct(Call call) {
        WritableStream stream =
                StreamArguments.instance(realm, "stream", call.argument(0), WritableStream.class, "WritableStream");
        return new StreamWriter(stream, call.prototypeOr(prototype()), "");
    }

    @Override
    protected void defineMembers(Members members) {
        members.getter("closed", promising((writer, call) -> writer.closed()));
        receivers(members).getter("desiredSize", StreamWriter::desiredSize);
        members.getter("ready", promising((writer, call) -> writer.ready()));
        members.method("abort", 0, promising((writer, call) -> writer.abort(call.argument(0))));
        members.method("close", 0, promising((writer, call) -> writer.close()));
        receivers(members).procedure("releaseLock", 0, (writer, call) -> writer.release());
        members.method("write", 0, promising((writer, call) -> writer.write(call.argument(0))));
    }
}
