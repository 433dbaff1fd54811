package predictorder.cli.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LambdaMergerTest {
    @Test
    void everyKindOfLambdaComputesWhatItDidBefore() throws IOException, ReflectiveOperationException {
        assertUnchanged(new LambdaSamples());
    }

    @Test
    void aRecordComparesAndHashesAsItDidBefore() throws IOException, ReflectiveOperationException {
        assertUnchanged(new RecordSample());
    }

    private static void assertUnchanged(Supplier<?> original) throws IOException, ReflectiveOperationException {
        Class<?> type = original.getClass();
        String name = type.getName();
        Map<String, byte[]> rewritten;
        try (InputStream classFile = type.getResourceAsStream(type.getSimpleName() + ".class")) {
            rewritten = LambdaMerger.merge(List.of(classFile.readAllBytes()));
        }
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String wanted) {
                byte[] bytes = rewritten.get(wanted.replace('.', '/'));
                return defineClass(wanted, bytes, 0, bytes.length);
            }
        };

        Supplier<?> samples =
                (Supplier<?>) loader.loadClass(name).getConstructor().newInstance();

        assertEquals(original.get(), samples.get());
        rewritten.values().forEach(bytes -> assertFalse(new String(bytes, ISO_8859_1).contains("metafactory")));
    }
}
