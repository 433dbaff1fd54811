package predictorder.analyzer.node.stream;

import java.util.Locale;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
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
        io.unmodelledSince(17, members, "Writable.", "fromWeb toWeb");
    }

    @Override
    protected void definePrototype(Members members) {
        members.procedure("pipe", 0, call -> StreamCore.of(call.self()).fail(IoError.CANNOT_PIPE.create(io), false));
        Streams.of(io).defineDestruction(members);
        defineWriting(members);
    }

    /** The members that Duplex has too. */
    void defineWriting(Members members) {
        members.methods(this, "write/3 _write/3 end/3 cork/0 uncork/0 setDefaultEncoding/1");
        members.value("_writev", Null.VALUE);
        io.accessors(
                members,
                this::property,
                call -> StreamCore.of(call.self()).writer().disabled =
                        !call.argument(0).isTruthy(),
                "writable");
        io.getters(members, this::property, "writableHighWaterMark writableLength");
        io.gettersSince(
                12, members, this::property, "writableEnded writableFinished writableCorked writableObjectMode");
        io.gettersSince(15, members, this::property, "writableNeedDrain writableAborted");
        members.unmodelled("writable.", "writableBuffer");
    }

    @Override
    public Value call(Call call) {
        WriteSide side = StreamCore.of(call.self()).writer();
        switch (call.name()) {
            case "write" -> {
                WriteArguments given = WriteArguments.ofWrite(call);
                return JsBoolean.of(side.write(given.chunk(), given.encoding(), given.callback()) == JsBoolean.TRUE);
            }
            case "end" -> {
                WriteArguments given = WriteArguments.ofEnd(call);
                side.finishing.end(given.chunk(), given.encoding(), given.callback());
                return call.self();
            }
            case "setDefaultEncoding" -> {
                side.defaultEncoding = call.argument(0).toStr().toLowerCase(Locale.ROOT);
                return call.self();
            }
            case "cork" -> side.cork();
            case "uncork" -> side.uncork();
            default -> writeAsList(side, call);
        }
        return Undefined.VALUE;
    }

    private void writeAsList(WriteSide side, Call call) {
        if (side.self.get("_writev").isTruthy()) {
            JsObject write = realm.newObject().put("chunk", call.argument(0)).put("encoding", call.argument(1));
            side.self.invoke("_writev", realm.newArray(write), call.argument(2));
        } else {
            Streams.of(io).missingMethod(side.core, "_write()");
        }
    }

    private Value property(Call call) {
        StreamCore core = StreamCore.find(call.self());
        if (core == null) {
            return JsBoolean.FALSE;
        }
        WriteSide side = core.writer();
        return switch (Io.getterName(call)) {
            case "writable" -> JsBoolean.of(side.isWritable());
            case "writableHighWaterMark" -> JsNumber.of(side.highWaterMark);
            case "writableLength" -> JsNumber.of(side.length);
            case "writableEnded" -> JsBoolean.of(side.ending);
            case "writableFinished" -> JsBoolean.of(side.finished);
            case "writableCorked" -> JsNumber.of(side.corked);
            case "writableObjectMode" -> JsBoolean.of(side.objectMode);
            case "writableNeedDrain" -> JsBoolean.of(side.needDrain && !side.ending && !core.destroyed);
            default -> JsBoolean.of(!side.disabled && !side.finished && (core.destroyed || core.hasFailed()));
        };
    }
}
