package predictorder.javascript.standin.javax.crypto.spec;

import predictorder.javascript.standin.java.security.Key;

public final class SecretKeySpec implements Key {
    private final byte[] key;

    public SecretKeySpec(byte[] key, String algorithm) {
        this.key = key.clone();
    }

    @Override
    public byte[] getEncoded() {
        return key;
    }
}
