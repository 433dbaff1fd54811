package predictorder.javascript.patch;

import com.oracle.js.parser.ECMAErrors;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import predictorder.analyzer.report.Resources;

/** Reads resources from the texts that are packed into the script. */
public final class Resourcing {
    public static final String VERSION = "/version";
    public static final String CHARACTER_NAMES = "/character-names";

    private Resourcing() {}

    @Replaces(Resources.class)
    public static String text(String path) {
        return Objects.requireNonNull(packed(path), path);
    }

    @Replaces(Resources.class)
    public static boolean exists(String path) {
        return packed(path) != null;
    }

    @Replaces(Resources.class)
    public static @Nullable String property(String path, String key) throws IOException {
        Properties properties = Parsed.FILES.get(path);
        if (properties == null) {
            properties = new Properties();
            load(properties, new StringReader(text(path)));
            Parsed.FILES.put(path, properties);
        }
        return properties.getProperty(key);
    }

    /** TeaVM takes a class to be initialized once one of its methods has been called, which a native one does not do. */
    private static final class Parsed {
        static final Map<String, Properties> FILES = new HashMap<>();
    }

    @Replaces(Class.class)
    public static @Nullable InputStream getResourceAsStream(Class<?> beside, String path) {
        String text = packed(path);
        return text == null ? null : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Only the names of invisible characters are packed. */
    @Replaces(Character.class)
    public static String getName(int character) {
        String names = text(CHARACTER_NAMES);
        int line = names.indexOf("\n" + character + "=");
        return line < 0 ? "" : names.substring(names.indexOf('=', line) + 1, names.indexOf('\n', line + 1));
    }

    @JSBody(params = "path", script = "return packedTexts[path] === undefined ? null : packedTexts[path];")
    private static native @Nullable String packed(String path);

    /** The parser's messages are patterns of {@code MessageFormat}, which drops a lone quote and halves a pair. */
    @Replaces(ECMAErrors.class)
    public static String getMessage(String key, String... arguments) throws IOException {
        String message = Objects.requireNonNull(property("/com/oracle/js/parser/resources/Messages.properties", key));
        return Pattern.compile("'('?)|\\{(\\d)\\}").matcher(message).replaceAll(part -> {
            int index = part.group(2) == null ? -1 : Integer.parseInt(part.group(2));
            return Matcher.quoteReplacement(
                    index < 0 ? part.group(1) : index < arguments.length ? arguments[index] : part.group());
        });
    }

    /** TeaVM's reader keeps only the low byte of each character. This one needs an "=" after each key. */
    @Replaces(Properties.class)
    public static void load(Properties properties, Reader source) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] chunk = new char[8192];
        for (int count = source.read(chunk); count >= 0; count = source.read(chunk)) {
            text.append(chunk, 0, count);
        }
        String[] parts = keysAndValues(text.toString());
        for (int i = 0; i < parts.length; i += 2) {
            properties.setProperty(parts[i], parts[i + 1]);
        }
    }

    @JSBody(params = "text", script = """
            var parts = [];
            text.replace(/\\\\\\r?\\n[ \\t]*/g, '').replace(/^([^#\\s=]+) *= *(.*)/gm, function (line, key, value) {
              parts.push(key, value.replace(/\\\\(u....|.)/g, function (escape, c) {
                return /^[utnr]/.test(c) ? JSON.parse('"' + escape + '"') : c;
              }));
            });
            return parts;
            """)
    private static native String[] keysAndValues(String text);
}
