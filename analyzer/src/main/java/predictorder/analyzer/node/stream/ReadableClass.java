package predictorder.analyzer.node.stream;

import java.util.function.BiConsumer;
import java.util.function.Function;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/stream.html#class-streamreadable */
final class ReadableClass extends IoClass {
    private static final int LARGEST_READ = 1 << 30;

    ReadableClass(Io io, NativeClass parent) {
        super(io, "Readable", parent);
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        StreamCore.create(io, self, new Settings(argument(arguments, 0)), true, false);
    }

    @Override
    protected void defineStatics(Members members) {
        if (io.has(StreamChange.READABLE_FROM)) {
            members.enumerable()
                    .method(
                            "from",
                            2,
                            call -> IterableSource.stream(io, this, call.argument(0), new Settings(call.argument(1))));
        }
        members.enumerable()
                .lazy("ReadableState", () -> Streams.of(io).readableState.constructor());
        members.enumerable().lazy("_fromList", () -> Unmodelled.function(realm, "Readable._fromList"));
        Streams.of(io).defineWebAdapters(members, "Readable");
        if (io.has(StreamChange.COMPOSE)) {
            members.enumerable()
                    .method(
                            "wrap",
                            2,
                            call -> LegacyStreams.readableFor(
                                    io, realm.toObject(call.argument(0)), new Settings(call.argument(1))));
        }
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<ReadSide> sides = new ReceiverMembers<>(members.enumerable(), ReadableClass::sideOf);
        sides.method("push", 2, (side, call) -> JsBoolean.of(side.offer(call.argument(0), call.argument(1), false)));
        sides.method("unshift", 2, (side, call) -> JsBoolean.of(side.offer(call.argument(0), call.argument(1), true)));
        sides.method("read", 1, (side, call) -> side.read(amount(call.argument(0))));
        sides.chainable("_read", 1, (side, call) -> Streams.of(io).missingMethod(side.core, "_read()"));
        sides.chainable("setEncoding", 1, (side, call) -> side.setEncoding(call.argument(0)));
        sides.method("isPaused", 0, (side, call) -> JsBoolean.of(side.flow.isPaused()));
        sides.chainable("pause", 0, (side, call) -> side.flow.pause());
        sides.chainable("resume", 0, (side, call) -> side.flow.resume());
        sides.method("pipe", 2, (side, call) -> pipe(side, call.argument(0), new Settings(call.argument(1))));
        sides.chainable("unpipe", 1, (side, call) -> side.pipes.remove(call.argument(0)));
        extendEmitter(sides, "on", 2, Flow::listenerAdded);
        members.enumerable().value("addListener", members.target().get("on"));
        extendEmitter(sides, "removeListener", 2, (flow, event) -> flow.listenerRemoved(event, false));
        if (io.has(StreamChange.STATE_GETTERS)) {
            members.enumerable().value("off", members.target().get("removeListener"));
        }
        extendEmitter(sides, "removeAllListeners", 1, (flow, event) -> flow.listenerRemoved(event, true));
        sides.chainable("wrap", 1, (side, call) -> LegacyStreams.wrap(side.core, realm.toObject(call.argument(0))));
        if (io.has(StreamChange.OPERATORS)) {
            sides.method("iterator", 1, this::iterator);
        }
        members.method(
                JsSymbol.ASYNC_ITERATOR,
                0,
                call -> new StreamIterator(io, LegacyStreams.modernize(io, io.self(call)), true));
        // An object that no constructor has set up has no state, in Node as here.
        members.value("_readableState", Undefined.VALUE);
        defineProperties(members);
        if (io.has(StreamChange.READABLE_COMPOSE)) {
            members.method("compose", 2, this::compose);
        }
        Streams.of(io).defineDestruction(members);
        if (io.has(StreamChange.OPERATORS)) {
            StreamOperators.define(io, members);
        }
    }

    private void defineProperties(Members members) {
        members.getter("readableHighWaterMark", getter(side -> JsNumber.of(side.highWaterMark)));
        members.getter("readableLength", getter(side -> side.buffer.reportedLength()));
        if (io.has(StreamChange.STATE_GETTERS)) {
            members.getter("readableEnded", getter(side -> JsBoolean.of(side.endEmitted)));
            members.getter("readableEncoding", getter(ReadSide::encoding));
            members.getter("readableObjectMode", getter(side -> JsBoolean.of(side.objectMode)));
        }
        if (io.has(StreamChange.OUTCOME_GETTERS)) {
            members.getter("readableDidRead", getter(side -> JsBoolean.of(side.dataEmitted)));
            members.getter("readableAborted", getter(side -> JsBoolean.of(side.isAborted(side.endEmitted))));
        }
        members.accessor(
                "readable",
                getter(side -> JsBoolean.of(side.isReadable())),
                StreamCore.setter((core, given) -> core.reader().setEnabled(given)));
        members.accessor(
                "readableFlowing",
                getter(side -> side.flow.flowing),
                StreamCore.setter((core, given) -> core.reader().flow.setFlowing(given)));
        members.getter("readableBuffer", getter(side -> side.get("buffer")));
    }

    private static ReadSide sideOf(Call call) {
        return StreamCore.of(call.self()).reader();
    }

    private static Native getter(Function<ReadSide, Value> read) {
        return StreamCore.getter(core -> read.apply(core.reader()));
    }

    /** Overrides a method of EventEmitter, so that the flow hears which event's listeners have changed. */
    private void extendEmitter(
            ReceiverMembers<ReadSide> sides, String name, int arity, BiConsumer<Flow, Value> notice) {
        sides.chainable(name, arity, (side, call) -> {
            Value inherited = io.events.emitterClass().prototype().get(name);
            inherited.call(call.self(), call.arguments().clone());
            notice.accept(side.flow, call.argument(0));
        });
    }

    private long amount(Value size) {
        if (size.isUndefined()) {
            return ReadSide.ANY_AMOUNT;
        }
        boolean whole = size instanceof JsNumber number && number.value % 1 == 0;
        Value parsed = whole
                ? size
                : realm.intrinsic(Intrinsic.NUMBER).constructor().invoke("parseInt", size, JsNumber.of(10));
        if (parsed.toNumber() > LARGEST_READ && io.has(StreamChange.CHECKED_ARGUMENTS)) {
            throw NodeErrors.outOfRange(realm, "size", "<= 1GiB", parsed);
        }
        return Double.isNaN(parsed.toNumber()) ? ReadSide.ANY_AMOUNT : Math.min(parsed.toLength(), LARGEST_READ);
    }

    private Value compose(Call call) {
        Settings options = ArgumentChecks.options(realm, call.argument(1));
        JsObject composed = Composition.of(io, call.self(), call.argument(0));
        if (options.has("signal")) {
            Completion.destroyOnAbort(io, options.get("signal"), composed);
        }
        return composed;
    }

    private Value iterator(ReadSide side, Call call) {
        return new StreamIterator(
                io,
                side.self,
                ArgumentChecks.options(realm, call.argument(0)).get("destroyOnReturn") != JsBoolean.FALSE);
    }

    private Value pipe(ReadSide side, Value destination, Settings options) {
        if (destination instanceof Unknown unknown) {
            realm.run.guess(Phrase.of("io.assume-drains", unknown.what()));
            side.self.invoke("resume");
        } else {
            // Reading a member gives the real error for a destination that is missing.
            realm.get(destination, "on");
            side.pipes.add(realm.toObject(destination), options.get("end") != JsBoolean.FALSE);
        }
        return destination;
    }
}
