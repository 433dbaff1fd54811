package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorsInBatchTest {
    /** Enough to be handed out in groups. */
    private static final int FILES = 200;

    @ParameterizedTest
    @ValueSource(strings = {"--no-trace", "test"})
    void anErrorStandsBetweenTheReportsOfItsNeighbours(String command, @TempDir Path folder)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(command));
        for (int i = 0; i < FILES; i++) {
            String program = i == 2 ? "let let;" : "require('node:test')('passes', () => {});";
            words.add(
                    Files.writeString(folder.resolve("f" + i + ".js"), program).toString());
        }
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        assertEquals(2, new Main(words, InputStream.nullInputStream(), both, both, false).execute());
        String shown = both.toString(StandardCharsets.UTF_8);
        int error = shown.indexOf("f2.js");
        assertTrue(shown.indexOf("f1.js") < error && error < shown.indexOf("f3.js"), shown);
    }
}
