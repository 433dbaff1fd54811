package predictorder.analyzer.node.crypto;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import predictorder.analyzer.node.io.Awaiting;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.IoClass;
import predictorder.analyzer.node.io.IoError;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Chance;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.WebGlobals;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.idl.WebChange;

/** https://nodejs.org/api/crypto.html */
public final class CryptoModule extends CoreModule {
    /** A key that takes more rounds than this is left unknown, since every run would have to derive it again. */
    private static final long MOST_EXACT_ROUNDS = 20_000;

    private static final int ROUNDS_PER_MILLISECOND = 2_000;
    private static final int NOMINAL_SLOW_MILLISECONDS = 50;

    private final Io io;
    private final IoClass hashes;
    private final IoClass hmacs;

    /** Equal known inputs give one unknown key, so that a program can compare two results. */
    private final Map<String, Value> derivedKeys = new LinkedHashMap<>();

    /** The slow work of deriving a key. Its function is told whether the program will look at the key. */
    private record Derivation(int nominalMilliseconds, Function<Boolean, Value> result) {}

    public CryptoModule(Realm realm) {
        super(realm, "crypto");
        this.io = Io.of(realm);
        this.hashes = new HashClass(io, false);
        this.hmacs = new HashClass(io, true);
        io.warmUp();
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("Hash", hashes.constructor());
        exports.value("Hmac", hmacs.constructor());
        exports.method("createHash", 2, call -> hashes.create(call.arguments()));
        exports.method("createHmac", 3, call -> hmacs.create(call.arguments()));
        exports.method("hash", 3, this::hash);
        Members starting = exports.queueing();
        Members blocking = exports.blocking();
        starting.procedure("pbkdf2", 6, call -> deriveLater(call, pbkdf2(call)));
        blocking.method("pbkdf2Sync", 5, call -> deriveNow(pbkdf2(call)));
        starting.procedure("scrypt", 4, call -> deriveLater(call, scrypt(call)));
        blocking.method("scryptSync", 4, call -> deriveNow(scrypt(call)));
        starting.procedure("generateKeyPair", 3, this::generateKeysLater);
        blocking.method("generateKeyPairSync", 2, this::generateKeysNow);
        io.callbacks.promisifyAs(
                realm.toObject(get("generateKeyPair")),
                call -> Awaiting.promised(io, promise -> {
                    Value done = io.callbacks.of(keys -> promise.resolve(
                            realm.newObject().put("publicKey", keys.argument(1)).put("privateKey", keys.argument(2))));
                    invoke("generateKeyPair", call.argument(0), call.argument(1), done);
                }));
        exports.method("randomBytes", 2, this::randomBytes);
        exports.varying().method("randomFillSync", 1, new RandomFill(io)::fillNow);
        starting.procedure("randomFill", 4, new RandomFill(io)::fillLater);
        exports.method("randomInt", 3, new RandomIntegers(io)::randomInt);
        exports.varying().method("randomUUID", 1, call -> Chance.uuid(realm));
        exports.method("timingSafeEqual", 2, this::areEqual);
        if (realm.has(WebChange.GLOBAL_CRYPTO)) {
            exports.lazy("webcrypto", () -> WebGlobals.of(realm).create("crypto"));
        }
    }

    private Value hash(Call call) {
        JsObject hash = hashes.create(call.argument(0));
        hash.invoke("update", call.argument(1));
        return hash.invoke("digest", call.argument(2).isUndefined() ? JsString.of("hex") : call.argument(2));
    }

    private Value deriveNow(Derivation work) {
        realm.run.clock.allow(Clock.UNBOUNDED);
        realm.run.clock.passNominally(work.nominalMilliseconds);
        return work.result.apply(true);
    }

    private void deriveLater(Call call, Derivation work) {
        ResultSink sink = ResultSink.of(NodeErrors.requireCallback(realm, call.argument(call.count() - 1)));
        Latency latency = new Latency(1, false, true, work.nominalMilliseconds);
        io.jobs.submitForCallback("io.label-crypto", latency, () -> sink.succeed(work.result.apply(sink.isObserved())));
    }

    private Derivation pbkdf2(Call call) {
        Bytes password = io.chunks.requireBytes("password", call.argument(0), "utf8");
        Bytes salt = io.chunks.requireBytes("salt", call.argument(1), "utf8");
        long iterations = NodeErrors.requireInteger(realm, "iterations", call.argument(2), 1, Integer.MAX_VALUE);
        int size = size("keylen", call.argument(3));
        Digest digest =
                Digest.named(io, "digest", call.argument(4) instanceof JsFunction ? Undefined.VALUE : call.argument(4));
        long rounds = iterations * digest.blocksFor(size);
        boolean exact = rounds <= MOST_EXACT_ROUNDS && password.isKnown() && salt.isKnown();
        return new Derivation(
                (int) Math.min(rounds / ROUNDS_PER_MILLISECOND + 1, Integer.MAX_VALUE),
                wanted -> exact && wanted
                        ? io.buffers()
                                .unpooled(digest.deriveKey(io, password.toArray(), salt.toArray(), iterations, size))
                        : unknownKey(digest.name() + iterations, password, salt, size));
    }

    private Derivation scrypt(Call call) {
        Bytes password = io.chunks.requireBytes("password", call.argument(0), "utf8");
        Bytes salt = io.chunks.requireBytes("salt", call.argument(1), "utf8");
        int size = size("keylen", call.argument(2));
        String method = call.argument(3).typeOf().equals("object") ? "scrypt " + derivedKeys.size() : "scrypt";
        return new Derivation(NOMINAL_SLOW_MILLISECONDS, wanted -> unknownKey(method, password, salt, size));
    }

    private Value unknownKey(String method, Bytes password, Bytes salt, int size) {
        Value fresh = io.buffers().unknown("derived key", size);
        if (!password.isKnown() || !salt.isKnown()) {
            return fresh;
        }
        String inputs = method + " " + size + " " + salt.raw().length() + " " + salt.raw() + password.raw();
        return derivedKeys.computeIfAbsent(inputs, key -> fresh);
    }

    private int size(String name, Value given) {
        return (int) NodeErrors.requireInteger(realm, name, given, 0, Integer.MAX_VALUE);
    }

    /** A key is text if the program asks for an encoding, else an object. */
    private JsObject newKeyPair(Call call) {
        Settings options = new Settings(call.argument(1));
        JsObject pair = realm.newObject();
        for (String half : List.of("public", "private")) {
            boolean text = new Settings(options.get(half + "KeyEncoding"))
                    .text("format", "")
                    .equals("pem");
            pair.put(half + "Key", Unknown.of(realm, text ? UnknownType.STRING : UnknownType.OBJECT, half + " key"));
        }
        return pair;
    }

    private Value generateKeysNow(Call call) {
        JsObject pair = newKeyPair(call);
        realm.run.clock.allow(Clock.UNBOUNDED);
        return pair;
    }

    private void generateKeysLater(Call call) {
        JsObject pair = newKeyPair(call);
        ResultSink sink =
                ResultSink.of(NodeErrors.requireCallback(realm, call.argument(Math.max(1, call.count() - 1))));
        Latency latency = new Latency(1, false, true, NOMINAL_SLOW_MILLISECONDS);
        io.jobs.submitForCallback(
                "io.label-crypto", latency, () -> sink.succeed(pair.get("publicKey"), pair.get("privateKey")));
    }

    private Value randomBytes(Call call) {
        Value bytes = io.buffers().random(size("size", call.argument(0)));
        if (call.argument(1).isUndefined()) {
            return bytes;
        }
        ResultSink sink = ResultSink.of(NodeErrors.requireCallback(realm, call.argument(1)));
        io.jobs.submitForCallback("io.label-crypto", Latency.pool(1), () -> sink.succeed(bytes));
        return Undefined.VALUE;
    }

    private Value areEqual(Call call) {
        Bytes first = io.chunks.requireBytes("buf1", call.argument(0), "utf8");
        Bytes second = io.chunks.requireBytes("buf2", call.argument(1), "utf8");
        if (first.isKnown()
                && second.isKnown()
                && first.raw().length() != second.raw().length()) {
            throw new Thrown(IoError.UNEQUAL_LENGTHS.create(io));
        }
        if (call.argument(0) == call.argument(1) || (first.isKnown() && second.isKnown())) {
            return JsBoolean.of(first.equals(second));
        }
        return Unknown.of(realm, UnknownType.BOOLEAN, "result of timingSafeEqual");
    }
}
