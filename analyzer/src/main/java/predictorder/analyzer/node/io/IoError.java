package predictorder.analyzer.node.io;

import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Value;

/** The coded errors of streams, sockets and HTTP: https://nodejs.org/api/errors.html#nodejs-error-codes */
public enum IoError {
    ALREADY_FINISHED("ERR_STREAM_ALREADY_FINISHED", Intrinsic.ERROR, "Cannot call %s after a stream was finished"),
    CANNOT_PIPE("ERR_STREAM_CANNOT_PIPE", Intrinsic.ERROR, "Cannot pipe, not readable"),
    DESTROYED("ERR_STREAM_DESTROYED", Intrinsic.ERROR, "Cannot call %s after a stream was destroyed"),
    NULL_VALUES("ERR_STREAM_NULL_VALUES", Intrinsic.TYPE_ERROR, "May not write null values to stream"),
    PREMATURE_CLOSE("ERR_STREAM_PREMATURE_CLOSE", Intrinsic.ERROR, "Premature close"),
    PUSH_AFTER_END("ERR_STREAM_PUSH_AFTER_EOF", Intrinsic.ERROR, "stream.push() after EOF"),
    UNABLE_TO_PIPE("ERR_STREAM_UNABLE_TO_PIPE", Intrinsic.ERROR, "Cannot pipe to a closed or destroyed stream"),
    UNSHIFT_AFTER_END("ERR_STREAM_UNSHIFT_AFTER_END_EVENT", Intrinsic.ERROR, "stream.unshift() after end event"),
    WRITE_AFTER_END("ERR_STREAM_WRITE_AFTER_END", Intrinsic.ERROR, "write after end"),
    MULTIPLE_CALLBACK("ERR_MULTIPLE_CALLBACK", Intrinsic.ERROR, "Callback called multiple times"),
    NOT_IMPLEMENTED("ERR_METHOD_NOT_IMPLEMENTED", Intrinsic.ERROR, "The %s method is not implemented"),
    MISSING_ARGUMENT("ERR_MISSING_ARGS", Intrinsic.TYPE_ERROR, "The \"%s\" argument must be specified"),
    INVALID_OPTION("ERR_INVALID_OPT_VALUE", Intrinsic.TYPE_ERROR, "The value \"%s\" is invalid for option \"%s\""),
    INVALID_RETURN(
            "ERR_INVALID_RETURN_VALUE",
            Intrinsic.TYPE_ERROR,
            "Expected %s to be returned from the \"%s\" function but got %s."),
    UNKNOWN_ENCODING("ERR_UNKNOWN_ENCODING", Intrinsic.TYPE_ERROR, "Unknown encoding: %s"),
    EMPTY_REDUCE("ERR_MISSING_ARGS", Intrinsic.TYPE_ERROR, "Reduce of an empty stream requires an initial value"),
    ALREADY_LISTENING(
            "ERR_SERVER_ALREADY_LISTEN",
            Intrinsic.ERROR,
            "Listen method has been called more than once without closing."),
    NOT_RUNNING("ERR_SERVER_NOT_RUNNING", Intrinsic.ERROR, "Server is not running."),
    SOCKET_CLOSED("ERR_SOCKET_CLOSED", Intrinsic.ERROR, "Socket is closed"),
    CLOSED_BEFORE_CONNECTION(
            "ERR_SOCKET_CLOSED_BEFORE_CONNECTION",
            Intrinsic.ERROR,
            "Socket closed before the connection was established"),
    HEADERS_SENT("ERR_HTTP_HEADERS_SENT", Intrinsic.ERROR, "Cannot %s headers after they are sent to the client"),
    INVALID_STATUS("ERR_HTTP_INVALID_STATUS_CODE", Intrinsic.RANGE_ERROR, "Invalid status code: %s"),
    INVALID_HEADER(
            "ERR_HTTP_INVALID_HEADER_VALUE", Intrinsic.TYPE_ERROR, "Invalid value \"undefined\" for header \"%s\""),
    INVALID_PROTOCOL("ERR_INVALID_PROTOCOL", Intrinsic.TYPE_ERROR, "Protocol \"%s\" not supported. Expected \"%s\""),
    INVALID_HEADER_NAME(
            "ERR_INVALID_HTTP_TOKEN", Intrinsic.TYPE_ERROR, "Header name must be a valid HTTP token [\"%s\"]"),
    INVALID_HEADER_CONTENT("ERR_INVALID_CHAR", Intrinsic.TYPE_ERROR, "Invalid character in header content [\"%s\"]"),
    INVALID_URL("ERR_INVALID_URL", Intrinsic.TYPE_ERROR, "Invalid URL"),
    HASH_FINALIZED("ERR_CRYPTO_HASH_FINALIZED", Intrinsic.ERROR, "Digest already called"),
    UNEQUAL_LENGTHS(
            "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH",
            Intrinsic.RANGE_ERROR,
            "Input buffers must have the same byte length");

    public final String code;
    private final Intrinsic type;
    private final String message;

    IoError(String code, Intrinsic type, String message) {
        this.code = code;
        this.type = type;
        this.message = message;
    }

    public Value create(Io io, Object... details) {
        return NodeErrors.create(io.realm, type, code, message.formatted(details));
    }

    /** Joins two errors in an AggregateError, as Node's {@code aggregateTwoErrors} does. Either may be missing. */
    public static Value combine(Io io, Value inner, Value outer) {
        if (!inner.isTruthy() || !outer.isTruthy() || inner == outer) {
            return inner.isTruthy() ? inner : outer;
        }
        if (io.realm.get(outer, "errors") instanceof JsArray errors) {
            errors.add(inner);
            return outer;
        }
        Value message = io.realm.get(outer, "message");
        JsError both = io.realm.newError(Intrinsic.AGGREGATE_ERROR, message.isUndefined() ? "" : message.toText());
        both.put(JsString.of("errors"), io.realm.newArray(outer, inner), Property.HIDDEN);
        return both.put("code", io.realm.get(outer, "code"));
    }
}
