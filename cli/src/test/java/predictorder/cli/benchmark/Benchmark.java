package predictorder.cli.benchmark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static predictorder.cli.benchmark.RatioTable.LAUNCHER;
import static predictorder.cli.benchmark.RatioTable.NODE;
import static predictorder.cli.benchmark.RatioTable.compare;
import static predictorder.cli.benchmark.RatioTable.heading;
import static predictorder.cli.benchmark.RatioTable.ours;
import static predictorder.cli.benchmark.RatioTable.row;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import predictorder.analyzer.differential.RandomPrograms;
import predictorder.analyzer.report.Source;
import predictorder.grammar.json.JsonTrees;

/**
 * Measures the launcher of this checkout as whole processes, in turns beside Node, and prints Markdown tables. The
 * variable NODE names the Node to use, and SEED repeats the generated programs. The arguments name the parts to run,
 * or are "all".
 */
public final class Benchmark {
    private static final Path PROGRAMS = Path.of("src/test/resources/benchmark");
    private static final String QUIZ_ANSWER =
            "start, load page, parse page, executor, end, loaded page, then, shown, timeout, inside timeout";
    private static final List<String> PARTS = List.of(
            "start",
            "batch",
            "lsp",
            "npm",
            "playground",
            "search",
            "interpreter",
            "packages",
            "typescript",
            "test",
            "folder",
            "sheet");
    private static final int BATCH = 2000;
    private static final int NPM_BATCH = 200;
    private static final int BATCH_ROUNDS = 5;
    private static final int NODE_RUNS_PER_ROUND = 20;

    private final Path scratch = Files.createDirectories(Path.of("target/benchmark"));
    private final Random random;

    private Benchmark(long seed) throws IOException {
        random = new Random(seed);
    }

    public static void main(String[] parts) throws Exception {
        long seed =
                Optional.ofNullable(System.getenv("SEED")).map(Long::parseLong).orElse(System.nanoTime() % 1_000_000);
        String java = System.getProperty("java.version");
        String node = Timing.of(List.of(NODE, "--version")).output().strip();
        System.out.printf(
                "Java %s, Node %s, %d cores, %s, seed %d. Times are medians of wall time.%n",
                java, node, Runtime.getRuntime().availableProcessors(), System.getProperty("os.arch"), seed);
        Benchmark benchmark = new Benchmark(seed);
        for (String part : parts[0].equals("all") ? PARTS : List.of(parts)) {
            switch (part) {
                case "start" -> benchmark.start();
                case "batch" -> benchmark.batch();
                case "lsp" -> EditingSession.measure(LAUNCHER, Files.readString(PROGRAMS.resolve("quiz.js")));
                case "npm" -> benchmark.npm();
                case "playground" -> PlaygroundSession.measure(Files.readString(PROGRAMS.resolve("quiz.js")));
                case "search" -> benchmark.search();
                case "interpreter" -> benchmark.interpreter();
                case "packages" -> benchmark.projects().packages();
                case "typescript" -> benchmark.projects().typeScript();
                case "test" -> benchmark.projects().tests();
                case "folder" -> benchmark.projects().folders();
                case "sheet" ->
                    benchmark.projects().classSheets(PROGRAMS.resolve("quiz.js").toString(), QUIZ_ANSWER);
                default -> throw new IllegalArgumentException("no such part: " + part);
            }
        }
    }

    private Projects projects() throws IOException {
        return new Projects(scratch, this::generated, random);
    }

    private void start() throws IOException, InterruptedException {
        String quiz = PROGRAMS.resolve("quiz.js").toString();
        heading("Cold start");
        compare("quiz, text", 21, List.of(NODE, quiz), ours(quiz));
        for (String format : List.of("plain", "json", "html")) {
            compare("quiz, " + format, 21, List.of(NODE, quiz), ours(quiz, "--format", format));
        }
        compare("quiz, check", 21, List.of(NODE, quiz), ours("check", quiz, "--answer", QUIZ_ANSWER));
        compare("quiz, why", 21, List.of(NODE, quiz), ours("why", quiz, "then", "shown"));
        compare("quiz, compare", 21, List.of(NODE, quiz), ours("compare", quiz));

        String small = write("small.js", generated());
        compare("generated, text", 11, List.of(NODE, small), ours(small));
        String functions = IntStream.range(0, 500)
                .mapToObj(i -> "function part" + i + "() {\n" + generated() + "}\n")
                .collect(Collectors.joining());
        String large = write("large.js", functions + "part0();");
        compare("generated, " + new File(large).length() / 1024 + " KB, text", 11, List.of(NODE, large), ours(large));
    }

    private void npm() throws IOException, InterruptedException {
        String manifest = Files.readString(Path.of("javascript/target/npm/package.json"));
        String version = JsonTrees.read(manifest).path("version").asText();
        Timing.of(List.of("tar", "-xzf", "target/predict-order-" + version + ".tgz", "-C", scratch.toString()));
        String command = scratch.resolve("package/bin/predict-order.cjs").toString();
        String quiz = PROGRAMS.resolve("quiz.js").toString();
        heading("The npm package");
        compare("quiz, text", 21, List.of(NODE, quiz), List.of(NODE, command, quiz));
        compare("quiz, json", 21, List.of(NODE, quiz), List.of(NODE, command, quiz, "--json"));
        compare("quiz, check", 21, List.of(NODE, quiz), List.of(NODE, command, "check", quiz, "--answer", QUIZ_ANSWER));
        String small = write("small.js", generated());
        compare("generated, text", 11, List.of(NODE, small), List.of(NODE, command, small));
        List<String> batch = new ArrayList<>(List.of(NODE, command, "--json", "--no-trace"));
        for (int i = 0; i < NPM_BATCH; i++) {
            batch.add(write("batch-" + i + ".js", generated()));
        }
        double nodeMillis = Timing.of(List.of(NODE, small)).millis() * NPM_BATCH;
        row(
                NPM_BATCH + " generated programs (Node: one of them, scaled)",
                Timing.of(batch).millis(),
                nodeMillis,
                batch);
    }

    /** Node takes minutes for the whole batch, so it runs a sample, which is scaled up. */
    private void batch() throws IOException, InterruptedException {
        List<String> command = ours("--json", "--no-trace");
        List<String> files = new ArrayList<>();
        for (int i = 0; i < BATCH; i++) {
            files.add(write("batch-" + i + ".js", generated()));
        }
        command.addAll(files);
        List<Timing> ours = new ArrayList<>();
        double nodeMillis = 0;
        int sample = BATCH_ROUNDS * NODE_RUNS_PER_ROUND;
        for (int i = 0; i < sample; i++) {
            if (i % NODE_RUNS_PER_ROUND == 0) {
                ours.add(Timing.of(command));
            }
            nodeMillis += Timing.of(List.of(NODE, files.get(i))).millis();
        }
        heading("Batch");
        row(
                BATCH + " generated programs (Node: " + sample + " of them, scaled)",
                Timing.median(ours),
                nodeMillis * BATCH / sample,
                command);
    }

    private void search() throws IOException, InterruptedException {
        heading("Search: every order, against Node's one run");
        for (Path file : programsIn("search")) {
            compare(
                    file.getFileName().toString(),
                    5,
                    List.of(NODE, file.toString()),
                    ours(file.toString(), "--json", "--no-trace", "--max-orders", "1000"));
        }
    }

    private void interpreter() throws IOException, InterruptedException {
        heading("Interpreter, against node --jitless");
        List<Path> files = programsIn("interpreter");
        double product = 1;
        for (Path file : files) {
            List<String> node = List.of(NODE, "--jitless", file.toString());
            List<String> ours = ours(file.toString(), "--format", "plain", "--max-steps", "1e11");
            assertEquals(Timing.of(node).output(), Timing.of(ours).output(), file.toString());
            product *= compare(file.getFileName().toString(), 3, node, ours);
        }
        RatioTable.mean(product, files.size());
    }

    /** Only CommonJS, which can also be the body of a function. */
    private String generated() {
        Source program = RandomPrograms.generate(random.nextInt()).source();
        return program.name().endsWith(".cjs") ? program.text() : generated();
    }

    private String write(String name, String program) throws IOException {
        return Files.writeString(scratch.resolve(name), program).toString();
    }

    private static List<Path> programsIn(String folder) throws IOException {
        try (var files = Files.list(PROGRAMS.resolve(folder))) {
            return files.sorted().toList();
        }
    }
}
