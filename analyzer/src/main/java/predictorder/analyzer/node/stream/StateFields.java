package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Null;

/** The fields that only one kind of state has. {@link StateClass} has those of both. */
final class StateFields {
    private StateFields() {}

    static void ofReader(StateClass<ReadSide>.Fields fields) {
        Io io = fields.io;
        fields.value("length", side -> side.buffer.reportedLength());
        fields.value("flowing", side -> side.flow.flowing, (side, given) -> side.flow.setFlowing(given));
        fields.value("encoding", ReadSide::encoding);
        fields.value("pipes", side -> side.pipes.reported());
        fields.value("pipesCount", side -> JsNumber.of(side.pipes.count()));
        fields.value("readable", side -> side.enabled, Side::setEnabled);
        fields.value("decoder", side -> {
            fields.refuseIf(side.encoding().isTruthy(), "decoder");
            return Null.VALUE;
        });
        fields.flag("ended", side -> side.ended, (side, on) -> side.ended = on);
        fields.flag("endEmitted", side -> side.endEmitted, (side, on) -> side.endEmitted = on);
        fields.flag("reading", side -> side.reading, (side, on) -> side.reading = on);
        fields.flag("readingMore", side -> side.readingAhead, ReadSide::holdReadAhead);
        fields.flag("needReadable", side -> side.needReadable, (side, on) -> side.needReadable = on);
        fields.flag("emittedReadable", side -> side.emittedReadable, (side, on) -> side.emittedReadable = on);
        fields.flag("readableListening", side -> side.flow.hasReadableListener);
        fields.flag("resumeScheduled", side -> side.flow.resumeScheduled);
        if (io.has(StreamChange.AWAITED_WRITERS)) {
            fields.value("awaitDrainWriters", side -> side.pipes.awaited.writers());
            fields.flag("multiAwaitDrain", side -> side.pipes.awaited.isSet());
        }
        if (io.has(StreamChange.OUTCOME_GETTERS)) {
            fields.flag("dataEmitted", side -> side.dataEmitted, (side, on) -> side.dataEmitted = on);
        }
        if (io.has(StreamChange.PACKED_STATE)) {
            fields.value("buffer", side -> side.buffer.array());
            fields.value("bufferIndex", side -> JsNumber.of(side.buffer.firstIndex()));
            fields.flag("paused", side -> side.flow.paused == JsBoolean.TRUE);
        }
    }

    static void ofWriter(StateClass<WriteSide>.Fields fields) {
        fields.value("length", WriteSide::reportedLength);
        fields.value("corked", side -> JsNumber.of(side.corked));
        fields.value("pendingcb", side -> JsNumber.of(side.pendingCallbacks));
        fields.value("writable", side -> side.enabled, Side::setEnabled);
        fields.value(
                "bufferedRequestCount",
                side -> JsNumber.of(side.reportedWrites().length()));
        fields.sides.method("getBuffer", 0, (side, call) -> side.reportedWrites());
        fields.flag("ending", side -> side.ending, (side, on) -> side.ending = on);
        fields.flag("ended", side -> side.ended, (side, on) -> side.ended = on);
        fields.flag("finished", side -> side.finished, (side, on) -> side.finished = on);
        fields.flag("needDrain", side -> side.needDrain, (side, on) -> side.needDrain = on);
        fields.flag("decodeStrings", side -> side.decodeStrings, (side, on) -> side.decodeStrings = on);
        fields.flag("writing", WriteSide::isWriting);
        fields.flag("bufferProcessing", side -> side.feeding);
        fields.flag("finalCalled", side -> side.finishing.finalCalled);
        fields.flag("prefinished", side -> side.finishing.prefinished);
    }
}
