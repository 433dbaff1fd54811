package predictorder.analyzer.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text files that are packed with the analyzer. In the command's jar, {@code PackedTexts} has {@link #find}
 * and {@link #property} read constants instead, so a new folder of texts goes in its list.
 */
public final class Resources {
    private static final Map<String, Properties> PARSED = new ConcurrentHashMap<>();

    private Resources() {}

    public static boolean exists(String path) {
        return find(path) != null;
    }

    public static String text(String path) {
        return Objects.requireNonNull(find(path), path);
    }

    /** One value of a properties file, or null if it has no such key. */
    public static @Nullable String property(String path, String key) {
        return properties(path).getProperty(key);
    }

    public static Properties properties(String path) {
        return PARSED.computeIfAbsent(path, Resources::parse);
    }

    private static Properties parse(String path) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text(path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties;
    }

    private static @Nullable String find(String path) {
        try (InputStream in = Resources.class.getResourceAsStream(path)) {
            return in == null ? null : new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
