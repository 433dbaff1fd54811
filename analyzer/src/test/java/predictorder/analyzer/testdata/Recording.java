package predictorder.analyzer.testdata;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Launch;
import predictorder.analyzer.report.Source;

/** A program and what it printed on each runtime, as {@code testdata/README.md} describes the files. */
public record Recording(Path program, Map<JsRuntime, List<Observed>> outputs) {
    private static final String SUFFIX = ".observed.json";
    private static final ObjectMapper JSON = new ObjectMapper();

    /** All recordings below a folder, in the order of their paths. */
    public static List<Recording> allIn(Path folder) throws IOException {
        List<Recording> recordings = new ArrayList<>();
        try (var files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList()) {
                recordings.add(read(file));
            }
        }
        return recordings;
    }

    private static Recording read(Path file) throws IOException {
        Map<JsRuntime, List<Observed>> outputs = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> runtime : JSON.readTree(file.toFile()).properties()) {
            outputs.put(
                    JsRuntime.parse(runtime.getKey()).orElseThrow(),
                    runtime.getValue().valueStream().map(Recording::observed).toList());
        }
        for (String extension : List.of(".js", ".mjs", ".cjs", ".html", ".ts", ".mts", ".cts", ".tsx", ".jsx")) {
            Path program = file.resolveSibling(file.getFileName().toString().replace(SUFFIX, extension));
            if (Files.exists(program)) {
                return new Recording(program, outputs);
            }
        }
        throw new IOException(file + " has no program beside it");
    }

    private static Observed observed(JsonNode run) {
        return new Observed(
                run.get("lines").valueStream().map(JsonNode::asText).toList(),
                run.has("exit") ? run.get("exit").asInt() : null,
                run.path("cut").asBoolean());
    }

    public Source source() throws IOException {
        return new Source(program.toString(), Files.readString(program), program);
    }

    /** What the program was handed when it was recorded. */
    public Launch launch() throws IOException {
        Path file = program.resolveSibling(program.getFileName().toString().replaceFirst("\\.\\w+$", ".launch.json"));
        if (!Files.exists(file)) {
            return Launch.UNKNOWN;
        }
        JsonNode given = JSON.readTree(file.toFile());
        Map<String, String> variables = new LinkedHashMap<>();
        given.path("env").forEachEntry((name, value) -> variables.put(name, value.asText()));
        List<String> arguments = given.has("args")
                ? given.get("args").valueStream().map(JsonNode::asText).toList()
                : null;
        Launch launch =
                new Launch(variables, arguments, null, given.path("readFiles").asBoolean());
        return given.has("input")
                ? launch.withInput(Files.readAllBytes(
                        program.resolveSibling(given.get("input").asText())))
                : launch;
    }

    /** Whether the textbook order can be expected among the recorded ones. */
    boolean showsTextbookOrder() {
        return !isIn("races");
    }

    /** Whether the program has one order by design, and no runtime was seen to disagree. */
    boolean hasFixedOrder() {
        return !isIn("races") && !isIn("io") && outputs.values().stream().allMatch(seen -> seen.size() == 1);
    }

    private boolean isIn(String folder) {
        return program.resolveSibling("").endsWith(folder);
    }
}
