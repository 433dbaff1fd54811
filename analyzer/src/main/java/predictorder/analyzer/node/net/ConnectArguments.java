package predictorder.analyzer.node.net;

import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The arguments of {@code connect} and {@code listen}: options, or a port and a host, or a path; then a callback. */
record ConnectArguments(Io io, Settings options, Value callback) {
    static ConnectArguments of(Io io, Call call) {
        Value first = call.argument(0);
        Value last = call.argument(Math.max(0, call.count() - 1));
        Value callback = last instanceof JsFunction ? last : Undefined.VALUE;
        if (first instanceof JsObject && first != callback) {
            return new ConnectArguments(io, new Settings(first), callback);
        }
        JsObject options = io.realm.newObject();
        boolean isPath = first instanceof JsString
                ? Double.isNaN(first.toNumber())
                : Chunks.isText(first) && first.toText().contains("/");
        options.put(isPath ? "path" : "port", first == callback ? Undefined.VALUE : first);
        if (Chunks.isText(call.argument(1))) {
            options.put("host", call.argument(1));
        }
        return new ConnectArguments(io, new Settings(options), callback);
    }

    /** A missing port is 0. */
    Address address(String usualHost) {
        if (options.has("path")) {
            return new Address("", options.get("path"));
        }
        Value port = options.has("port") ? options.get("port") : JsNumber.of(0);
        if (!(port instanceof Unknown)) {
            double number = port.toNumber();
            if (!(number >= 0 && number < 65_536 && number == Math.floor(number))) {
                throw NodeErrors.thrown(
                        io.realm,
                        Intrinsic.RANGE_ERROR,
                        "ERR_SOCKET_BAD_PORT",
                        "options.port should be >= 0 and < 65536. " + Marks.unknown("received value"));
            }
            port = JsNumber.of(number);
        }
        return new Address(options.flag("host", false) ? options.get("host").toText() : usualHost, port);
    }
}
