package predictorder.analyzer.node.stream;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;

/** The class of {@code _readableState} or {@code _writableState}: the fields of a {@link Side} that programs see. */
final class StateClass<S extends Side> extends IoClass {
    private final Class<S> type;
    private final Consumer<StateClass<S>.Fields> ownFields;

    StateClass(Io io, String name, Class<S> type, Consumer<StateClass<S>.Fields> ownFields) {
        super(io, name, null);
        this.type = type;
        this.ownFields = ownFields;
    }

    @Override
    public void initialize(JsObject self, Value... arguments) {
        throw Stop.unsupported("new " + constructor().name());
    }

    @Override
    protected void definePrototype(Members members) {
        Fields fields = new Fields(members);
        ownFields.accept(fields);
        fields.flag("objectMode", side -> side.objectMode, Side::setObjectMode);
        fields.flag("sync", side -> side.sync, (side, on) -> side.sync = on);
        fields.value("highWaterMark", side -> JsNumber.of(side.highWaterMark), Side::setHighWaterMark);
        fields.value(
                "defaultEncoding",
                side -> JsString.of(side.defaultEncoding),
                (side, name) -> side.defaultEncoding = name.toStr());
        fields.shared("destroyed", core -> core.destroyed, (core, on) -> core.destroyed = on);
        fields.shared("autoDestroy", core -> core.autoDestroy, (core, on) -> core.autoDestroy = on);
        fields.shared("emitClose", core -> core.emitClose, (core, on) -> core.emitClose = on);
        if (type == WriteSide.class || io.has(StreamChange.SELF_DESTROYING)) {
            fields.shared("errorEmitted", core -> core.errorEmitted, (core, on) -> core.errorEmitted = on);
        }
        if (io.has(StreamChange.SELF_DESTROYING)) {
            fields.value("errored", side -> side.core.errored);
            fields.shared("closed", core -> core.closed, (core, on) -> core.closed = on);
            fields.shared("closeEmitted", core -> core.closeEmitted, (core, on) -> core.closeEmitted = on);
        }
        if (io.has(StreamChange.CONSTRUCT_AND_FINAL)) {
            fields.shared("constructed", core -> core.constructed, (core, on) -> core.constructed = on);
        }
        io.gaps.hideDetails(members);
    }

    /** Defines fields. Changing one that is given no setter stops the run. */
    final class Fields {
        final Io io = StateClass.this.io;
        final ReceiverMembers<S> sides;

        private Fields(Members members) {
            this.sides = ReceiverMembers.of(members, type);
        }

        void value(String name, Function<S, Value> read, BiConsumer<S, Value> write) {
            sides.accessor(name, read, write);
        }

        void value(String name, Function<S, Value> read) {
            value(name, read, (side, given) -> refuseIf(!given.equals(read.apply(side)), name));
        }

        void flag(String name, Predicate<S> read, BiConsumer<S, Boolean> write) {
            value(name, side -> JsBoolean.of(read.test(side)), (side, given) -> write.accept(side, given.isTruthy()));
        }

        void flag(String name, Predicate<S> read) {
            value(name, side -> JsBoolean.of(read.test(side)));
        }

        /** Node keeps such a flag for each side, and the model one for both, so a duplex stream's cannot be changed. */
        private void shared(String name, Predicate<StreamCore> read, BiConsumer<StreamCore, Boolean> write) {
            flag(name, side -> read.test(side.core), (side, on) -> {
                refuseIf(side.core.isDuplex() && on != read.test(side.core), name);
                write.accept(side.core, on);
            });
        }

        /** Stops the run, and names the field, if the condition holds. */
        void refuseIf(boolean condition, String name) {
            if (condition) {
                throw Stop.unsupported(constructor().name() + "." + name);
            }
        }
    }
}
