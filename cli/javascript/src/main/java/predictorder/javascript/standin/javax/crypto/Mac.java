package predictorder.javascript.standin.javax.crypto;

import predictorder.javascript.standin.java.security.Key;
import predictorder.javascript.standin.java.security.MessageDigest;

public final class Mac {
    private final MessageDigest digest;
    private byte[] key = {};

    private Mac(MessageDigest digest) {
        this.digest = digest;
    }

    public static Mac getInstance(String name) {
        return new Mac(MessageDigest.getInstance(name.substring("Hmac".length())));
    }

    public void init(Key secret) {
        key = secret.getEncoded();
    }

    public byte[] doFinal(byte[] data) {
        return digest.withKey(key, data);
    }
}
