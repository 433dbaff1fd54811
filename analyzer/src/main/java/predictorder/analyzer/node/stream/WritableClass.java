package predictorder.analyzer.node.stream;

import java.util.Locale;
import java.util.function.Function;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;

/** https://nodejs.org/api/stream.html#class-streamwritable */
final class WritableClass extends IoClass {
    WritableClass(Io io, NativeClass parent) {
        super(io, "Writable", parent);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        StreamCore.create(io, self, new Settings(argument(arguments, 0)), false, true);
    }

    @Override
    protected void defineStatics(Members members) {
        // A duplex stream inherits from Readable only, yet counts as a Writable.
        members.method(JsSymbol.HAS_INSTANCE, 1, call -> {
            StreamCore core = call.self() == constructor() ? StreamCore.find(call.argument(0)) : null;
            return JsBoolean.of((core != null && core.writer != null)
                    || Operators.ordinaryHasInstance(call.self(), call.argument(0)));
        });
        members.enumerable()
                .lazy("WritableState", () -> Streams.of(io).writableState.constructor());
        Streams.of(io).defineWebAdapters(members, "Writable");
    }

    @Override
    protected void definePrototype(Members members) {
        members.enumerable()
                .procedure("pipe", 0, call -> StreamCore.of(call.self()).fail(IoError.CANNOT_PIPE.create(io), false));
        Streams.of(io).defineDestruction(members);
        defineWriting(members);
    }

    /** The members that Duplex has too. */
    void defineWriting(Members members) {
        ReceiverMembers<WriteSide> sides = new ReceiverMembers<>(members.enumerable(), WritableClass::sideOf);
        sides.method("write", 3, (side, call) -> write(side, WriteArguments.ofWrite(call)));
        sides.procedure("_write", 3, this::writeAsList);
        sides.chainable("end", 3, (side, call) -> end(side, WriteArguments.ofEnd(call)));
        sides.procedure("cork", 0, (side, call) -> side.cork());
        sides.procedure("uncork", 0, (side, call) -> side.uncork());
        sides.chainable("setDefaultEncoding", 1, (side, call) -> {
            Value name = call.argument(0) instanceof JsString text
                    ? JsString.of(text.toStr().toLowerCase(Locale.ROOT))
                    : call.argument(0);
            side.requireEncoding(name);
            side.defaultEncoding = name.toStr();
        });
        members.value("_writableState", Undefined.VALUE);
        members.enumerable().value("_writev", Null.VALUE);
        members.accessor(
                "writable",
                getter(side -> JsBoolean.of(side.isWritable())),
                StreamCore.setter((core, given) -> core.writer().setEnabled(given)));
        members.getter("writableHighWaterMark", getter(side -> JsNumber.of(side.highWaterMark)));
        members.getter("writableLength", getter(WriteSide::reportedLength));
        if (io.has(StreamChange.STATE_GETTERS)) {
            members.getter("writableEnded", getter(side -> JsBoolean.of(side.ending)));
            members.getter("writableFinished", getter(side -> JsBoolean.of(side.finished)));
            members.getter("writableCorked", getter(side -> JsNumber.of(side.corked)));
            members.getter("writableObjectMode", getter(side -> JsBoolean.of(side.objectMode)));
        }
        if (io.has(StreamChange.NEED_DRAIN_GETTERS)) {
            members.getter(
                    "writableNeedDrain",
                    getter(side -> JsBoolean.of(side.needDrain && !side.ending && !side.core.destroyed)));
            members.getter("writableAborted", getter(side -> JsBoolean.of(side.isAborted(side.finished))));
        }
        members.getter("writableBuffer", getter(WriteSide::reportedWrites));
    }

    private static WriteSide sideOf(Call call) {
        return StreamCore.of(call.self()).writer();
    }

    private static Native getter(Function<WriteSide, Value> read) {
        return StreamCore.getter(core -> read.apply(core.writer()));
    }

    private static Value write(WriteSide side, WriteArguments given) {
        return JsBoolean.of(side.write(given.chunk(), given.encoding(), given.callback()) == JsBoolean.TRUE);
    }

    private static void end(WriteSide side, WriteArguments given) {
        side.finishing.end(given.chunk(), given.encoding(), given.callback());
    }

    private void writeAsList(WriteSide side, Call call) {
        if (side.self.get("_writev").isTruthy()) {
            JsObject write = realm.newObject().put("chunk", call.argument(0)).put("encoding", call.argument(1));
            side.self.invoke("_writev", realm.newArray(write), call.argument(2));
        } else {
            Streams.of(io).missingMethod(side.core, "_write()");
        }
    }
}
