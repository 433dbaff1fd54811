package predictorder.grammar.typescript;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.javascript.JavaScriptParser;
import predictorder.grammar.javascript.TypeScriptParser;
import predictorder.grammar.syntax.Dialect;
import predictorder.grammar.syntax.Goal;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.SourceFile;
import predictorder.grammar.syntax.SyntaxProblem;

/**
 * Compares our reading of TypeScript with Node's. Usage: {@code StripCensus NODE FOLDER}. Each file below the folder
 * that {@code module.stripTypeScriptTypes} accepts must give the tree that its output gives. Every other file, JSX
 * included, must compile. The status is 1 if one does not.
 */
public final class StripCensus {
    /** For each path on standard input, prints a line of JSON: the stripped text, or null. It runs none of them. */
    private static final String STRIPPER = """
            const fs = require('node:fs');
            for (const file of fs.readFileSync(0, 'utf8').split('\\n')) {
              let stripped = null;
              try {
                const text = fs.readFileSync(file, 'utf8').replace(/^\\uFEFF/, '');
                if (!file.endsWith('x')) stripped = require('node:module').stripTypeScriptTypes(text);
              } catch {}
              console.log(JSON.stringify(stripped));
            }""";

    private final Map<String, Integer> counts = new TreeMap<>();
    private boolean failed;

    private StripCensus() {}

    public static void main(String[] arguments) throws Exception {
        StripCensus census = new StripCensus();
        FutureTask<Boolean> task = new FutureTask<>(() -> census.run(arguments[0], Path.of(arguments[1])));
        new Thread(null, task, "census", 512L << 20).start();
        System.exit(task.get() ? 0 : 1);
    }

    private boolean run(String node, Path folder) throws IOException {
        List<String> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(Files::isRegularFile)
                    .map(Path::toString)
                    .filter(name -> Dialect.ofFile(name) != Dialect.JAVASCRIPT && !name.matches(".*\\.d\\.[cm]?ts"))
                    .sorted()
                    .toList();
        }
        Process stripper = new ProcessBuilder(node, "--no-warnings", "-e", STRIPPER).start();
        try (OutputStream input = stripper.getOutputStream()) {
            input.write(String.join("\n", files).getBytes(StandardCharsets.UTF_8));
        }
        ObjectMapper json = new ObjectMapper();
        try (BufferedReader answers = stripper.inputReader(StandardCharsets.UTF_8)) {
            for (String file : files) {
                JsonNode stripped = json.readTree(answers.readLine());
                counts.merge(
                        judge(SourceFile.decode(file, Files.readAllBytes(Path.of(file))), stripped.textValue()),
                        1,
                        Integer::sum);
            }
        }
        counts.forEach((result, count) -> System.out.println(count + "\t" + result));
        return !failed;
    }

    private String judge(SourceFile file, @Nullable String stripped) {
        try {
            Program expected = stripped == null ? null : parseOrNull(stripped);
            if (expected != null) {
                Transpiled ours = Transpiled.of(file, CompilerOptions.STRIP);
                if (ours.unerasable() != null
                        || !TreeText.of(expected).equals(TreeText.of(TypeScriptParser.parse(ours, expected.goal())))) {
                    return fail(file, "another tree than Node's");
                }
            }
            Program module = TypeScriptParser.parse(
                    Transpiled.of(file, CompilerOptions.DEFAULTS), expected == null ? Goal.MODULE : expected.goal());
            if (!module.hasTopLevelAwait()) {
                TypeScriptParser.parse(
                        Transpiled.of(file, CompilerOptions.DEFAULTS.withOutput(CompilerOptions.Output.COMMONJS)),
                        Goal.COMMONJS);
            }
            return expected != null
                    ? "the same tree as Node's"
                    : stripped == null
                            ? "Node refuses it, and it compiles"
                            : "Node's output does not parse, and it compiles";
        } catch (SyntaxProblem problem) {
            return problem.isValidCode()
                    ? "stops by name: " + problem.reason()
                    : fail(file, "line " + file.lineOf(problem.start()) + ": " + problem.getMessage());
        }
    }

    private static @Nullable Program parseOrNull(String text) {
        for (Goal goal : List.of(Goal.MODULE, Goal.COMMONJS)) {
            try {
                return JavaScriptParser.parse(new SourceFile("stripped.js", text), goal);
            } catch (SyntaxProblem e) {
                // The other goal may fit.
            }
        }
        return null;
    }

    private String fail(SourceFile file, String why) {
        System.out.println(file.name() + ": " + why);
        failed = true;
        return "failed";
    }
}
