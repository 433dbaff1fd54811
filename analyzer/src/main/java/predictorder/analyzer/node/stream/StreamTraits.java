package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Abandonable;
import predictorder.analyzer.node.io.Aborting;
import predictorder.analyzer.node.io.Attachment;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/**
 * What Node concludes about an object from its members. The object need not be one of Node's own streams: packages
 * bring copies of the stream classes, and old streams are plain emitters.
 */
final class StreamTraits {
    private static final String ABANDONED = "nodejs.stream.destroyed";

    private StreamTraits() {}

    /** Whether it is {@code process.stdout} or {@code process.stderr}, which a pipe never ends or destroys. */
    static boolean isStandard(JsObject stream) {
        return stream.get("_isStdio").isTruthy();
    }

    /** Its {@code _readableState}, whose fields all read as undefined if it has none. */
    static Settings readState(JsObject stream) {
        return isStandard(stream) ? Settings.NONE : new Settings(stream.get(StreamCore.READ_STATE));
    }

    static Settings writeState(JsObject stream) {
        return isStandard(stream) ? Settings.NONE : new Settings(stream.get(StreamCore.WRITE_STATE));
    }

    /** The state of the writable side, or else of the readable one. */
    static Settings state(JsObject stream) {
        return writeState(stream).isGiven() ? writeState(stream) : readState(stream);
    }

    static boolean isStream(Value value) {
        return value instanceof JsObject stream
                && (emitsAndCan(stream, "write")
                        || emitsAndCan(stream, "pipe")
                        || state(stream).isGiven());
    }

    private static boolean emitsAndCan(JsObject stream, String method) {
        return stream.get("on").isCallable() && stream.get(method).isCallable();
    }

    static boolean isDuplex(Value value) {
        return value instanceof JsObject stream
                && readState(stream).isGiven()
                && emitsAndCan(stream, "write")
                && stream.get("pipe").isCallable();
    }

    static boolean hasReadSide(Value value) {
        if (!(value instanceof JsObject stream) || isStandard(stream) || !emitsAndCan(stream, "pipe")) {
            return false;
        }
        Settings state = readState(stream);
        return !writeState(stream).isGiven() || (state.isGiven() && state.get("readable") != JsBoolean.FALSE);
    }

    static boolean hasWriteSide(Value value) {
        return value instanceof JsObject stream
                && emitsAndCan(stream, "write")
                && (!readState(stream).isGiven() || writeState(stream).get("writable") != JsBoolean.FALSE);
    }

    static boolean isDestroyed(Io io, JsObject stream) {
        return !isStandard(stream)
                && (stream.get("destroyed").isTruthy()
                        || stream.get(io.realm.symbolFor(ABANDONED)).isTruthy()
                        || state(stream).flag("destroyed", false));
    }

    /** Whether it can still be read. */
    static boolean isReadable(Io io, Value value) {
        return value instanceof JsObject stream
                && hasReadSide(stream)
                && stream.get("readable") == JsBoolean.TRUE
                && !isDestroyed(io, stream)
                && !hasEmittedEnd(stream);
    }

    /** Whether it can still be written to. */
    static boolean isWritable(Io io, Value value) {
        if (!(value instanceof JsObject stream) || !hasWriteSide(stream) || stream.get("writable") != JsBoolean.TRUE) {
            return false;
        }
        return isStandard(stream)
                || !(isDestroyed(io, stream)
                        || stream.get("writableEnded") == JsBoolean.TRUE
                        || holds(writeState(stream), "ended"));
    }

    static boolean hasEmittedEnd(JsObject stream) {
        return holds(readState(stream), "endEmitted");
    }

    /** Whether nothing is left to read, even if {@code end} is still to come. */
    static boolean isReadToEnd(Io io, JsObject stream) {
        return hasReadSide(stream) && (hasEmittedEnd(stream) || isEndedAndEmpty(io, readState(stream)));
    }

    /** Whether nothing is left to write, even if {@code finish} is still to come. */
    static boolean isWrittenToEnd(Io io, JsObject stream) {
        Settings state = writeState(stream);
        return hasWriteSide(stream)
                && !isStandard(stream)
                && (stream.get("writableFinished") == JsBoolean.TRUE
                        || holds(state, "finished")
                        || isEndedAndEmpty(io, state));
    }

    private static boolean isEndedAndEmpty(Io io, Settings state) {
        return holds(state, "ended") && !(io.has(StreamChange.DONE_MEANS_EMPTY) && state.flag("length", false));
    }

    /** A flag about progress counts only while the side has not failed. */
    private static boolean holds(Settings state, String flag) {
        return state.get(flag) == JsBoolean.TRUE && !state.flag("errored", false);
    }

    /** The error that the stream has met, or undefined. */
    static Value failure(JsObject stream) {
        Value error =
                (writeState(stream).flag("errored", false) ? writeState(stream) : readState(stream)).get("errored");
        return error.isTruthy() && !(error instanceof JsBoolean) ? error : Undefined.VALUE;
    }

    /** Destroys a stream that its consumer has given up. One that was not done gets an AbortError. */
    static void abandon(Io io, Value given, Value error) {
        if (!(given instanceof JsObject stream)
                || isStandard(stream)
                || (io.has(StreamChange.DESTROYED_ONLY_ONCE) && isDestroyed(io, stream))) {
            return;
        }
        boolean aborts = !error.isTruthy()
                && io.has(StreamChange.SELF_DESTROYING)
                && (!isStream(stream) || isReadable(io, stream) || isWritable(io, stream));
        Value passedOn = io.has(StreamChange.DESTROY_PASSES_ERROR_ON) ? error : Undefined.VALUE;
        Value cause = aborts ? Aborting.error(io.realm, Undefined.VALUE) : passedOn;
        if (Attachment.find(stream, Attachment.class) instanceof Abandonable special
                && io.has(StreamChange.SELF_DESTROYING)) {
            special.abandon(cause);
        } else if (stream.get("destroy").isCallable()) {
            stream.invoke("destroy", cause);
        } else if (stream.get("close").isCallable()) {
            stream.invoke("close");
        } else {
            LegacyStreams.announceDestruction(io, stream, cause);
        }
        if (!stream.get("destroyed").isTruthy()) {
            stream.put(io.realm.symbolFor(ABANDONED), JsBoolean.TRUE, Property.ALL);
        }
    }
}
