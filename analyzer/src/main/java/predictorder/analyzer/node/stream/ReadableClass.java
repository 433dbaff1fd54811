package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/stream.html#class-streamreadable */
final class ReadableClass extends IoClass {
    ReadableClass(Io io, NativeClass parent) {
        super(io, "Readable", parent);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        StreamCore.create(io, self, new Settings(argument(arguments, 0)), true, false);
    }

    @Override
    protected void defineStatics(Members members) {
        if (io.hasLateChangesOf(10)) {
            members.method(
                    "from", 2, call -> IterableSource.stream(io, call.argument(0), new Settings(call.argument(1))));
        }
        io.unmodelledSince(17, members, "Readable.", "fromWeb toWeb wrap");
    }

    @Override
    protected void definePrototype(Members members) {
        members.methods(this, """
                push/2 unshift/2 read/1 _read/1 setEncoding/1 isPaused/0 pause/0 resume/0 pipe/2 unpipe/1
                on/2 addListener/2 removeListener/2 off/2 removeAllListeners/1 iterator/1""");
        members.method(
                JsSymbol.ASYNC_ITERATOR, 0, call -> new StreamIterator(io, StreamCore.of(call.self()).self, true));
        io.getters(members, this::property, "readableHighWaterMark readableLength");
        io.gettersSince(12, members, this::property, "readableEnded readableEncoding readableObjectMode");
        io.gettersSince(16, members, this::property, "readableDidRead readableAborted");
        io.accessors(members, this::property, this::assign, "readable readableFlowing");
        members.unmodelled("readable.", "wrap readableBuffer");
        if (io.major >= 18) {
            members.method("compose", 2, call -> Composition.of(io, call.self(), call.argument(0)));
        }
        Streams.of(io).defineDestruction(members);
        if (io.major >= 16) {
            StreamOperators.define(io, members);
        }
    }

    @Override
    public Value call(Call call) {
        ReadSide side = StreamCore.of(call.self()).reader();
        Value first = call.argument(0);
        switch (call.name()) {
            case "push", "unshift" -> {
                return JsBoolean.of(
                        side.offer(first, call.argument(1), call.name().equals("unshift")));
            }
            case "read" -> {
                boolean any = first.isUndefined() || Double.isNaN(first.toNumber());
                return side.read(any ? ReadSide.ANY_AMOUNT : Math.min(first.toLength(), 1 << 30));
            }
            case "isPaused" -> {
                return JsBoolean.of(side.flow.isPaused());
            }
            case "pipe" -> {
                pipe(side, first, new Settings(call.argument(1)));
                return first;
            }
            case "iterator" -> {
                return new StreamIterator(io, side.self, new Settings(first).flag("destroyOnReturn", true));
            }
            case "_read" -> Streams.of(io).missingMethod(side.core, "_read()");
            case "setEncoding" -> side.setEncoding(first);
            case "pause" -> side.flow.pause();
            case "resume" -> side.flow.resume();
            case "unpipe" -> side.pipes.remove(first);
            default -> changeListeners(side, call);
        }
        return call.self();
    }

    private void pipe(ReadSide side, Value destination, Settings options) {
        if (destination instanceof Unknown unknown) {
            realm.run.guess(Phrase.of("io.assume-drains", unknown.what()));
            side.self.invoke("resume");
        } else {
            // Reading a member gives the real error for a destination that is missing.
            realm.get(destination, "on");
            side.pipes.add(realm.toObject(destination), options.flag("end", true));
        }
    }

    private void changeListeners(ReadSide side, Call call) {
        io.emitterClass()
                .prototype()
                .get(call.name())
                .call(call.self(), call.arguments().clone());
        switch (call.name()) {
            case "on", "addListener" -> side.flow.listenerAdded(call.argument(0));
            default -> side.flow.listenerRemoved(call.argument(0), call.name().equals("removeAllListeners"));
        }
    }

    private Value property(Call call) {
        StreamCore core = StreamCore.find(call.self());
        if (core == null) {
            return JsBoolean.FALSE;
        }
        ReadSide side = core.reader();
        return switch (Io.getterName(call)) {
            case "readable" -> JsBoolean.of(side.isReadable());
            case "readableFlowing" -> side.flow.flowing;
            case "readableHighWaterMark" -> JsNumber.of(side.highWaterMark);
            case "readableLength" -> side.buffer.reportedLength();
            case "readableEnded" -> JsBoolean.of(side.endEmitted);
            case "readableEncoding" -> side.encoding();
            case "readableObjectMode" -> JsBoolean.of(side.objectMode);
            case "readableDidRead" -> JsBoolean.of(side.dataEmitted);
            default -> JsBoolean.of(!side.disabled && !side.endEmitted && (core.destroyed || core.hasFailed()));
        };
    }

    private void assign(Call call) {
        ReadSide side = StreamCore.of(call.self()).reader();
        Value value = call.argument(0);
        if (Io.getterName(call).equals("readable")) {
            side.disabled = !value.isTruthy();
        } else {
            side.flow.flowing = value.isNullish() ? Null.VALUE : JsBoolean.of(value.isTruthy());
        }
    }
}
