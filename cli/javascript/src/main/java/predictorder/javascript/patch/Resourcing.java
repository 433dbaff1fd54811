package predictorder.javascript.patch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import predictorder.analyzer.report.Resources;

/** Reads resources from the texts that are packed into the script. */
public final class Resourcing {
    public static final String VERSION = "/version";
    public static final String CHARACTER_NAMES = "/character-names";

    private Resourcing() {}

    @Replaces(Resources.class)
    public static @Nullable String find(String path) {
        return packed(path);
    }

    /** The jar's version reads a second copy of the texts. */
    @Replaces(Resources.class)
    public static @Nullable String property(String path, String key) {
        return Resources.properties(path).getProperty(key);
    }

    @Replaces(Class.class)
    public static @Nullable InputStream getResourceAsStream(Class<?> beside, String path) {
        String text = packed(path);
        return text == null ? null : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Only the names of invisible characters are packed. */
    @Replaces(Character.class)
    public static String getName(int character) {
        String names = Resources.text(CHARACTER_NAMES);
        int line = names.indexOf("\n" + character + "=");
        return line < 0 ? "" : names.substring(names.indexOf('=', line) + 1, names.indexOf('\n', line + 1));
    }

    @JSBody(params = "path", script = "return packedTexts[path] === undefined ? null : packedTexts[path];")
    private static native @Nullable String packed(String path);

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
