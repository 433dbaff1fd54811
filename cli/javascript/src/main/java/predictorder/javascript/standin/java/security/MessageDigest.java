package predictorder.javascript.standin.java.security;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.javascript.machine.Machines;

/** Node computes digests. A browser does so only asynchronously, so there the prediction stops. */
public final class MessageDigest {
    private final String algorithm;

    private MessageDigest(String algorithm) {
        this.algorithm = algorithm;
    }

    public static MessageDigest getInstance(String name) {
        return new MessageDigest(
                name.toLowerCase(Locale.ROOT).replace("sha-", "sha").replace('/', '-'));
    }

    public byte[] digest(byte[] data) {
        return withKey(null, data);
    }

    /** Not in the JDK; it serves {@code Mac}. */
    public byte[] withKey(byte @Nullable [] key, byte[] data) {
        Int8Array digest = Machines.current()
                .digest(algorithm, key == null ? null : Int8Array.fromJavaArray(key), Int8Array.fromJavaArray(data));
        if (digest == null) {
            throw Stop.unsupported(Phrase.of("run.not-in-page", algorithm));
        }
        return digest.copyToJavaArray();
    }
}
