package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Value;

/** One half of a stream. Programs see it as {@code _readableState} or {@code _writableState}. */
abstract class Side extends Namespace {
    final StreamCore core;
    final Io io;
    final JsObject self;
    final boolean objectMode;
    long highWaterMark;
    String defaultEncoding;

    /** Whether the options or the program have switched this side off. */
    boolean disabled;

    /** True while the stream's own {@code _read} or {@code _write} runs, and before its first call. */
    boolean sync = true;

    /** The prefix, "readable" or "writable", names the options that a duplex stream has for this side alone. */
    Side(StreamCore core, Settings options, String prefix, boolean duplex) {
        super(core.io.realm);
        this.core = core;
        this.io = core.io;
        this.self = core.self;
        this.objectMode = options.flag("objectMode", false) || (duplex && options.flag(prefix + "ObjectMode", false));
        this.defaultEncoding = options.text("defaultEncoding", "utf8");
        String name = options.has("highWaterMark") || !duplex ? "highWaterMark" : prefix + "HighWaterMark";
        this.highWaterMark = options.has(name)
                ? limit(name, options.get(name))
                : Streams.of(io).defaultHighWaterMark(objectMode);
    }

    private long limit(String name, Value given) {
        if (given instanceof JsNumber number && number.value >= 0 && number.value == Math.floor(number.value)) {
            return (long) number.value;
        }
        throw NodeErrors.invalidArgValue(io.realm, "options." + name, "is invalid", given);
    }

    final void setEnabled(Value enabled) {
        disabled = !enabled.isTruthy();
    }

    /** Whether the stream was destroyed or has failed before this side was done. */
    final boolean isAborted(boolean done) {
        return !disabled && !done && (core.destroyed || core.hasFailed());
    }

    /** Defines the fields of this kind of side that programs commonly read. */
    abstract void defineFields(Members members);

    @Override
    protected final void defineMembers(Members members) {
        defineFields(members);
        members.getter("objectMode", call -> JsBoolean.of(objectMode));
        members.getter("highWaterMark", call -> JsNumber.of(highWaterMark));
        members.getter("destroyed", call -> JsBoolean.of(core.destroyed));
        members.getter("errored", call -> core.errored);
        members.getter("errorEmitted", call -> JsBoolean.of(core.errorEmitted));
        members.getter("closed", call -> JsBoolean.of(core.closed));
        members.getter("autoDestroy", call -> JsBoolean.of(core.autoDestroy));
        members.getter("emitClose", call -> JsBoolean.of(core.emitClose));
        members.getter("sync", call -> JsBoolean.of(sync));
        ClassCatalog.complete(realm, this instanceof ReadSide ? "ReadableState" : "WritableState", this);
        io.gaps.hideDetails(members);
    }
}
