package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A finished run of the command line, inside this JVM. */
public record CliRun(int status, String out, String err) {
    public static final ObjectMapper JSON = new ObjectMapper();

    static {
        Locale.setDefault(Locale.ENGLISH);
    }

    public static CliRun of(String... words) {
        return withStdin("", words);
    }

    public static CliRun withStdin(String stdin, String... words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(stdin.getBytes(StandardCharsets.UTF_8));
        int status = assertDoesNotThrow(new Main(List.of(words), in, out, err, false)::execute);
        CliRun run = new CliRun(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
        // The command line turns any exception into a message, which names the variable in every language.
        assertFalse(run.err.contains("PREDICT_ORDER_DEBUG=1"), run.err);
        return run;
    }

    /** The JSON object on each line of standard output. */
    public List<JsonNode> reports() throws IOException {
        List<JsonNode> reports = new ArrayList<>();
        for (String line : out.lines().toList()) {
            reports.add(JSON.readTree(line));
        }
        return reports;
    }
}
