package predictorder.analyzer.node.stream;

import predictorder.analyzer.node.buffer.Encoding;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.inspect.Inspect;

/** One half of a stream. Programs see it as {@code _readableState} or {@code _writableState}. */
abstract class Side extends JsObject {
    /** A chunk of unknown length is taken to stay below a high-water mark of at least this many bytes. */
    private static final long ROOMY = 16_384;

    final StreamCore core;
    final Io io;
    final JsObject self;
    boolean objectMode;
    long highWaterMark;
    String defaultEncoding;

    /** False if the options or the program have switched this side off. Undefined if they have said nothing. */
    Value enabled = Undefined.VALUE;

    /** True while the stream's own {@code _read} or {@code _write} runs, and before its first call. */
    boolean sync = true;

    /** The prefix, "readable" or "writable", names the options that a duplex stream has for this side alone. */
    Side(StreamCore core, JsObject prototype, Settings options, String prefix, boolean duplex) {
        super(prototype);
        this.core = core;
        this.io = core.io;
        this.self = core.self;
        this.objectMode = options.flag("objectMode", false) || (duplex && options.flag(prefix + "ObjectMode", false));
        String ownName = duplex ? prefix + "HighWaterMark" : "highWaterMark";
        Value limit = options.get(options.has("highWaterMark") ? "highWaterMark" : ownName);
        this.highWaterMark =
                limit.isNullish() ? Streams.of(io).defaultHighWaterMark(objectMode) : limit(ownName, limit);
        if (options.has("defaultEncoding") && io.has(StreamChange.PACKED_STATE)) {
            requireEncoding(options.get("defaultEncoding"));
        }
        this.defaultEncoding = options.text("defaultEncoding", "utf8");
    }

    private long limit(String name, Value given) {
        ArgumentChecks.refuseUnknown(given);
        if (isCount(given)) {
            return (long) given.toNumber();
        }
        if (!io.has(StreamChange.CHECKED_ARGUMENTS)) {
            throw new Thrown(IoError.INVALID_OPTION.create(io, given.toText(), name));
        }
        throw NodeErrors.invalidArgValue(io.realm, "options." + name, "is invalid", given);
    }

    private static boolean isCount(Value given) {
        return given instanceof JsNumber number && number.value >= 0 && number.value % 1 == 0;
    }

    final void requireEncoding(Value name) {
        ArgumentChecks.refuseUnknown(name);
        if (!(name instanceof JsString) || Encoding.find(name.toStr()) == null) {
            String shown = name instanceof JsString ? name.toStr() : Inspect.value(io.realm, name);
            throw new Thrown(IoError.UNKNOWN_ENCODING.create(io, shown));
        }
    }

    final void setHighWaterMark(Value given) {
        if (!isCount(given)) {
            throw Stop.unsupported("highWaterMark = " + given.describe());
        }
        highWaterMark = (long) given.toNumber();
    }

    final void setObjectMode(boolean on) {
        if (on != objectMode && bufferedLength() > 0) {
            throw Stop.unsupported("objectMode = " + on);
        }
        objectMode = on;
    }

    final void setEnabled(Value given) {
        enabled = JsBoolean.of(given.isTruthy());
    }

    final boolean isDisabled() {
        return enabled == JsBoolean.FALSE;
    }

    /** Whether the stream was destroyed or has failed before this side was done. */
    final boolean isAborted(boolean done) {
        return !isDisabled() && !done && (core.destroyed || core.hasFailed());
    }

    /** In objects, characters or bytes, as {@link #sizeOf} counts them. */
    abstract long bufferedLength();

    final long sizeOf(Value chunk) {
        if (highWaterMark < ROOMY && hasUnknownSize(chunk)) {
            io.realm.run.guess(Phrase.of("io.guess-chunk-fits", Long.toString(highWaterMark)));
        }
        return objectMode ? 1 : io.chunks.sizeOf(chunk);
    }

    final boolean hasUnknownSize(Value chunk) {
        return !objectMode && io.realm.get(chunk, Names.LENGTH) instanceof Unknown;
    }

    final Value unknownLength() {
        return Unknown.integer(io.realm, "buffered length", 1, Integer.MAX_VALUE);
    }
}
