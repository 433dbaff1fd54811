package predictorder.cli.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Map;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.Resources;

class PackedTextsTest {
    @Test
    void filesAndPropertiesComeFromTheTable() throws IOException, ReflectiveOperationException {
        String large = "微😀".repeat(25_000);
        // These two names have one hash.
        Class<?> reader = readerOf(Map.of("/Aa", "first", "/BB", large, "/a.properties", "key=one \\\n  line\n"));
        Method text = reader.getMethod("text", String.class);
        Method property = reader.getMethod("property", String.class, String.class);

        assertEquals("first", text.invoke(null, "/Aa"));
        assertEquals(large, text.invoke(null, "/BB"));
        assertEquals(false, reader.getMethod("exists", String.class).invoke(null, "/C#"));
        assertEquals("one line", property.invoke(null, "/a.properties", "key"));
        assertNull(property.invoke(null, "/a.properties", "other"));
    }

    private static Class<?> readerOf(Map<String, String> files) throws IOException, ClassNotFoundException {
        Map<String, byte[]> classes;
        try (InputStream classFile = Resources.class.getResourceAsStream("Resources.class")) {
            classes = PackedTexts.pack(classFile.readAllBytes(), files);
        }
        return new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String wanted) {
                byte[] bytes = classes.get(wanted.replace('.', '/'));
                return defineClass(wanted, bytes, 0, bytes.length);
            }
        }.loadClass(Resources.class.getName());
    }
}
