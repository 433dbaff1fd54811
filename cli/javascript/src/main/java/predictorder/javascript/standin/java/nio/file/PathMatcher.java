package predictorder.javascript.standin.java.nio.file;

public interface PathMatcher {
    boolean matches(Path path);
}
