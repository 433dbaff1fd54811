package predictorder.javascript.standin.java.security;

public interface Key {
    byte[] getEncoded();
}
