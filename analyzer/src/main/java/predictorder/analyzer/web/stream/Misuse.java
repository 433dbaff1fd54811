package predictorder.analyzer.web.stream;

import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebErrors;

/**
 * The ways to misuse a stream, in the words of Node, Chromium and Firefox. A star stands for the name of the call, and
 * an empty text for words that are not known.
 */
enum Misuse {
    SECOND_READER(
            "ReadableStream is locked",
            "*ReadableStreamDefaultReader constructor can only accept readable streams"
                    + " that are not yet locked to a reader",
            "*Cannot get a new reader for a readable stream already locked by another reader."),
    CANCEL_LOCKED(
            "ReadableStream is locked",
            "*Cannot cancel a locked stream",
            "*Cannot cancel a stream locked by a reader."),
    PIPE_FROM_LOCKED(
            "The ReadableStream is locked", "*Cannot pipe a locked stream", "*Cannot pipe from a locked stream."),
    PIPE_TO_LOCKED(
            "The WritableStream is locked", "*Cannot pipe to a locked stream", "*Cannot pipe to a locked stream."),
    PIPE_THROUGH_LOCKED(
            "The WritableStream is locked", "*parameter 1's 'writable' is locked", "*Cannot pipe to a locked stream."),
    PIPE_TO_CLOSED("Destination WritableStream is closed", "Destination stream closed", "Cannot pipe to closed stream"),
    READ_RELEASED(
            "The reader is not attached to a stream",
            "*This readable stream reader has been released and cannot be used to read from its previous owner stream",
            "*Reading is not possible after calling releaseLock."),
    CANCEL_RELEASED(
            "The reader is not attached to a stream",
            "*This readable stream reader has been released and cannot be used to cancel its previous owner stream",
            "*Canceling is not possible after calling releaseLock."),
    READER_RELEASED(
            "Reader released",
            "This readable stream reader has been released and cannot be used to monitor the stream's state",
            "Releasing lock on readable stream"),
    READ_ABANDONED("Releasing reader", "Releasing Default reader", "Releasing lock"),
    SECOND_WRITER(
            "WritableStream is locked",
            "*Cannot create writer when WritableStream is locked",
            "*WritableStream is already locked!"),
    ABORT_LOCKED("WritableStream is locked", "*Cannot abort a locked stream", "Canceled Locked Stream"),
    CLOSE_LOCKED("WritableStream is locked", "*Cannot close a locked stream", "Can not close locked stream"),
    WRITE_CLOSING(
            "WritableStream is closed", "Cannot write to a closing writable stream", "Stream is closed or closing"),
    WRITE_CLOSED("WritableStream is closed", "Cannot write to a CLOSED writable stream", "Stream is closed or closing"),
    WRITER_CLOSES_TWICE(
            "Failure to close WritableStream",
            "*Cannot close a writable stream that has already been requested to be closed",
            "*Stream is closing"),
    STREAM_CLOSES_TWICE("Failure closing WritableStream", "", ""),
    CLOSE_CLOSED(
            "WritableStream is closed",
            "Cannot close a CLOSED writable stream",
            "Can not close stream after closing or error"),
    CLOSE_ERRORED(
            "WritableStream is closed",
            "Cannot close a ERRORED writable stream",
            "Can not close stream after closing or error"),
    WRITE_RELEASED(
            "Writer is not bound to a WritableStream",
            "*This writable stream writer has been released and cannot be written to",
            "*Missing stream"),
    USE_RELEASED_WRITER("Writer is not bound to a WritableStream", "", ""),
    RELEASED_WHILE_MEASURING("Mismatched WritableStreams", "", ""),
    WRITER_RELEASED(
            "Writer has been released",
            "This writable stream writer has been released and cannot be used to monitor the stream's state",
            "Releasing lock"),
    TERMINATED(
            "TransformStream has been terminated",
            "The transform stream has been terminated",
            "Terminating the stream"),
    ITERATOR_NO_OBJECT("The iterator method must return an object", "", ""),
    NEXT_NO_OBJECT("The promise returned by the iterator.next() method must fulfill with an object", "", ""),
    RETURN_NO_OBJECT("The promise returned by the iterator.return() method must fulfill with an object", "", "");

    private final String node;
    private final String chromium;
    private final String firefox;

    Misuse(String node, String chromium, String firefox) {
        this.node = node;
        this.chromium = chromium;
        this.firefox = firefox;
    }

    Value error(Realm realm) {
        return error(realm, "");
    }

    /** The call is written as {@code Class.method}, or is empty if the browsers' name for it is not known. */
    Value error(Realm realm, String call) {
        return worded(realm, call, WebErrors.pick(realm, node, chromium, firefox));
    }

    /** For {@code enqueue} or {@code close} on the controller of a stream that takes no more chunks. */
    static Thrown ofController(ReadableStream stream, String owner, String method) {
        Realm realm = stream.steps.realm;
        boolean errored = stream.failure() != null;
        String action = method.equals("close") ? "*Cannot close " : "*Cannot enqueue ";
        String into = method.equals("close") ? "" : "into ";
        String chromium = action
                + (into.isEmpty() ? "" : "a chunk into ")
                + (errored
                        ? "an errored readable stream"
                        : "a readable stream that " + (into.isEmpty() ? "has already" : "is closed or has")
                                + " been requested to be closed");
        String firefox = action + into + "a stream that "
                + (errored
                        ? "has errored."
                        : stream.isClosed() ? "is already closed." : "has already been requested to close.");
        String node = owner.startsWith("Transform") ? "Unable to enqueue" : "Controller is already closed";
        return new Thrown(worded(realm, owner + "." + method, WebErrors.pick(realm, node, chromium, firefox)));
    }

    private static Value worded(Realm realm, String call, String text) {
        if (realm.run.runtime.isNode()) {
            return WebErrors.coded(realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_STATE", "Invalid state: " + text);
        }
        String message = text.isEmpty() ? Marks.unknown("the browser's message") : text;
        if (text.startsWith("*")) {
            int dot = call.indexOf('.');
            String prefix = dot < 0
                    ? Marks.unknown("the name of the call")
                    : WebErrors.pick(
                            realm,
                            "",
                            "Failed to execute '" + call.substring(dot + 1) + "' on '" + call.substring(0, dot) + "'",
                            call);
            message = prefix + ": " + text.substring(1);
        }
        return WebErrors.worded(realm, Intrinsic.TYPE_ERROR, message);
    }
}
