package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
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

    /** The state that programs commonly read, by name. */
    abstract Value field(String name);

    abstract String fieldNames();

    @Override
    protected final void defineMembers(Members members) {
        io.getters(members, call -> field(Io.getterName(call)), fieldNames());
        io.getters(
                members,
                call -> sharedField(Io.getterName(call)),
                "objectMode highWaterMark destroyed errored errorEmitted closed autoDestroy emitClose sync");
        members.unmodelled("stream state.", "buffer buffered getBuffer pipes decoder paused pendingcb constructed");
        io.hideDetails(members);
    }

    final Value sharedField(String name) {
        return switch (name) {
            case "objectMode" -> JsBoolean.of(objectMode);
            case "highWaterMark" -> JsNumber.of(highWaterMark);
            case "destroyed" -> JsBoolean.of(core.destroyed);
            case "errored" -> core.errored;
            case "errorEmitted" -> JsBoolean.of(core.errorEmitted);
            case "closed" -> JsBoolean.of(core.closed);
            case "autoDestroy" -> JsBoolean.of(core.autoDestroy);
            case "emitClose" -> JsBoolean.of(core.emitClose);
            default -> JsBoolean.of(sync);
        };
    }
}
