package predictorder.cli.benchmark;

import static predictorder.cli.benchmark.RatioTable.NODE;
import static predictorder.cli.benchmark.RatioTable.compare;
import static predictorder.cli.benchmark.RatioTable.heading;
import static predictorder.cli.benchmark.RatioTable.ours;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The parts whose input is more than one plain file. Each makes a small and a large one. */
final class Projects {
    private static final int ROUNDS = 3;
    private static final String TYPED = """
            interface Job%1$d<T> { readonly name: string; run(input: T): Promise<T> }
            class Queue%1$d<T> implements Job%1$d<T> {
              readonly name: string = 'queue %1$d';
              async run(input: T, delay?: number): Promise<T> {
                await new Promise<void>(resolve => setTimeout(resolve, delay ?? 0));
                return input as T;
              }
            }
            """;
    private static final String TEST = """
            test('collects %1$d', async () => {
              const seen = [];
              await Promise.all([%1$d, 0].map(async value => seen.push(await value)));
              await new Promise(resolve => setImmediate(resolve));
              assert.deepStrictEqual(seen, [%1$d, 0]);
            });
            """;

    private final Path scratch;
    private final Supplier<String> programs;
    private final Random random;

    /** The programs are CommonJS. */
    Projects(Path scratch, Supplier<String> programs, Random random) throws IOException {
        this.scratch = Files.createTempDirectory(scratch, "project").toAbsolutePath();
        this.programs = programs;
        this.random = random;
        write("package.json", "{}");
    }

    /** The variable PROJECT names a folder of programs whose packages are installed, in place of generated ones. */
    void packages() throws IOException, InterruptedException {
        String named = System.getenv("PROJECT");
        List<Path> files = named != null ? programsIn(Path.of(named)) : List.of(withPackage(2), withPackage(100));
        heading("Packages");
        double product = 1;
        for (Path file : files) {
            String path = file.toString();
            product *= compare(file.getFileName().toString(), ROUNDS, List.of(NODE, path), ours(path));
        }
        RatioTable.mean(product, files.size());
        EditingSession.measure(RatioTable.LAUNCHER, files);
    }

    /** Each file of the package has five functions, and one of them all is called. */
    private Path withPackage(int files) throws IOException {
        String name = "files-" + files;
        for (int i = 0; i < files; i++) {
            write(
                    "node_modules/" + name + "/part" + i + ".js",
                    repeated(5, n -> "exports.run" + n + " = function () {\n" + programs.get() + "};\n"));
        }
        write(
                "node_modules/" + name + "/index.js",
                repeated(files, n -> "exports.part" + n + " = require('./part" + n + "');\n")
                        + "exports.later = work => Promise.resolve().then(work);");
        return write(
                "package-of-" + name + ".cjs",
                "require('" + name + "').later(() => console.log('later'));\nconsole.log('first');");
    }

    void typeScript() throws IOException, InterruptedException {
        heading("TypeScript");
        for (int classes : List.of(3, 1000)) {
            String code = repeated(classes, TYPED::formatted) + "new Queue0<string>().run('done').then(console.log);";
            String file = write("typed-" + classes + ".ts", code).toString();
            compare(code.lines().count() + " lines", ROUNDS, List.of(NODE, file), ours(file));
        }
    }

    void tests() throws IOException, InterruptedException {
        heading("test, against node --test");
        String head = "const test = require('node:test');\nconst assert = require('node:assert');\n";
        for (int count : List.of(1, 20)) {
            List<String> node = new ArrayList<>(List.of(NODE, "--test"));
            for (int i = 0; i < count; i++) {
                node.add(write("tests-" + count + "/" + i + ".test.js", head + repeated(10, TEST::formatted))
                        .toString());
            }
            String folder = scratch.resolve("tests-" + count).toString();
            compare(10 * count + " tests, 10 to a file", ROUNDS, node, ours("test", folder));
        }
    }

    void folders() throws IOException, InterruptedException {
        heading("Folders, against one Node run for each file (five of them, scaled)");
        for (int count : List.of(5, 300)) {
            double nodeMillis = 0;
            for (int i = 0; i < count; i++) {
                Path file = write("folder-" + count + "/" + i % 10 + "/" + i + ".cjs", programs.get());
                nodeMillis += i < 5 ? Timing.of(List.of(NODE, file.toString())).millis() * count / 5 : 0;
            }
            List<String> command = ours(scratch.resolve("folder-" + count).toString());
            List<Timing> runs = new ArrayList<>();
            for (int i = 0; i < ROUNDS; i++) {
                runs.add(Timing.of(command));
            }
            RatioTable.row(count + " generated programs", Timing.median(runs), nodeMillis, command);
        }
    }

    /** Two in three answers have two of their lines swapped. */
    void classSheets(String quiz, String answer) throws IOException, InterruptedException {
        heading("Class sheets, against one Node run of the quiz");
        for (int rows : List.of(30, 1000)) {
            String sheet = "Name,Answer\n"
                    + repeated(rows, row -> {
                        List<String> lines = Arrays.asList(answer.split(", "));
                        if (row % 3 > 0) {
                            Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
                        }
                        return "Student " + row + ",\"" + String.join(", ", lines) + "\"\n";
                    });
            String file = write("class-" + rows + ".csv", sheet).toString();
            compare(rows + " answers", ROUNDS, List.of(NODE, quiz), ours("check", quiz, "--answer-sheet", file));
        }
    }

    private static String repeated(int count, IntFunction<String> part) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append(part.apply(i));
        }
        return text.toString();
    }

    private Path write(String name, String text) throws IOException {
        Path file = scratch.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static List<Path> programsIn(Path folder) throws IOException {
        try (var files = Files.list(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.[cm]?js"))
                    .sorted()
                    .toList();
        }
    }
}
