package predictorder.analyzer.node.crypto;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Value;

/** The hash functions that the JDK computes exactly. */
enum Digest {
    MD5("MD5", 16),
    SHA1("SHA-1", 20),
    SHA224("SHA-224", 28),
    SHA256("SHA-256", 32),
    SHA384("SHA-384", 48),
    SHA512("SHA-512", 64),
    SHA3256("SHA3-256", 32),
    SHA3384("SHA3-384", 48),
    SHA3512("SHA3-512", 64);

    /** What hashing one block costs, in steps of the budget. */
    private static final int STEPS_PER_BLOCK = 20;

    final int length;
    private final String standardName;

    Digest(String standardName, int length) {
        this.standardName = standardName;
        this.length = length;
    }

    static Digest named(Io io, String parameter, Value given) {
        String name = NodeErrors.requireString(io.realm, parameter, given);
        for (Digest digest : values()) {
            if (digest.name().equalsIgnoreCase(name.replace("-", ""))) {
                return digest;
            }
        }
        throw Stop.unsupported("crypto: " + Marks.excerpt(name));
    }

    byte[] hash(Io io, byte[] data) {
        charge(io, data.length / 64 + 1);
        try {
            return MessageDigest.getInstance(standardName).digest(data);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    byte[] authenticate(Io io, byte[] key, byte[] data) {
        charge(io, data.length / 64 + 2);
        return mac(key).doFinal(data);
    }

    /** https://www.rfc-editor.org/rfc/rfc8018#section-5.2. The JDK's own takes only text, and no empty salt. */
    byte[] deriveKey(Io io, byte[] password, byte[] salt, long iterations, int size) {
        charge(io, blocksFor(size) * iterations + (password.length + salt.length) / 64);
        Mac mac = mac(password);
        ByteBuffer key = ByteBuffer.allocate(blocksFor(size) * length);
        for (int block = 1; key.hasRemaining(); block++) {
            byte[] link =
                    ByteBuffer.allocate(salt.length + 4).put(salt).putInt(block).array();
            byte[] sum = new byte[length];
            for (long round = 0; round < iterations; round++) {
                link = mac.doFinal(link);
                for (int i = 0; i < length; i++) {
                    sum[i] ^= link[i];
                }
            }
            key.put(sum);
        }
        return Arrays.copyOf(key.array(), size);
    }

    int blocksFor(int size) {
        return (int) ((size + (long) length - 1) / length);
    }

    private Mac mac(byte[] key) {
        String algorithm = "Hmac" + standardName.replace("SHA-", "SHA");
        try {
            Mac mac = Mac.getInstance(algorithm);
            // HMAC pads a key with zeros, so one zero stands for the empty key that the JDK refuses.
            mac.init(new SecretKeySpec(key.length == 0 ? new byte[1] : key, algorithm));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void charge(Io io, long blocks) {
        io.realm.run.budget.charge(blocks * STEPS_PER_BLOCK);
    }
}
