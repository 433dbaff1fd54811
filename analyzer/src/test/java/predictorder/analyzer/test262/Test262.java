package predictorder.analyzer.test262;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;

/**
 * Runs a checkout of tc39/test262 and prints a table. Usage: {@code Test262 CHECKOUT [-v] [FOLDER...]}, from the root
 * of the project; {@code -v} lists the expected failures too. With {@code -Dnode=EXECUTABLE}, each failure is also run
 * on that Node, to check whether it belongs in the group that is not counted.
 * The status is 1 if a result differs from the list.
 */
public final class Test262 {
    /** Entries are paths under test/, in which * stands for anything, below a line {@code # cause}. */
    private static final Path EXPECTED = Path.of("testdata/test262/expected-failures.txt");

    /** The group of tests that are left out of the count. */
    private static final String NOT_COUNTED = "Node 24 fails these too";

    private static final String LANGUAGE = """
            expressions/async-arrow-function expressions/async-function expressions/async-generator expressions/await
            statements/async-function statements/async-generator statements/for-await-of
            expressions statements module-code eval-code""";

    private static final String LIBRARY =
            "Promise Array Object String Function Map Set JSON Symbol Reflect Proxy Number Math Error RegExp";

    private static final List<String> FOLDERS = Stream.concat(
                    Stream.of(LANGUAGE.split("\\s")).map(name -> "language/" + name),
                    Stream.of(LIBRARY.split(" ")).map(name -> "built-ins/" + name))
            .toList();

    private final Path tests;
    private final CaseRunner runner;
    private final @Nullable NodeRunner node;
    private final boolean verbose;
    private final Map<String, String> causes = new LinkedHashMap<>();
    private final Map<String, Boolean> passed = new HashMap<>();
    private int surprises;

    private Test262(Path checkout, boolean verbose) throws IOException {
        this.tests = checkout.resolve("test");
        this.runner = new CaseRunner(checkout);
        this.node = System.getProperty("node") == null ? null : new NodeRunner(System.getProperty("node"), checkout);
        this.verbose = verbose;
        String cause = "";
        for (String line : Files.readAllLines(EXPECTED)) {
            if (line.startsWith("# ")) {
                cause = line.substring(2);
            } else if (!line.isBlank()) {
                causes.put(line, cause);
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0 || !Files.isDirectory(Path.of(arguments[0], "harness"))) {
            System.err.println("usage: Test262 CHECKOUT [-v] [FOLDER...], where CHECKOUT is a clone of tc39/test262");
            System.exit(2);
        }
        List<String> folders = new ArrayList<>(List.of(arguments).subList(1, arguments.length));
        Test262 suite = new Test262(Path.of(arguments[0]), folders.remove("-v"));
        FutureTask<Integer> work = new FutureTask<>(() -> suite.run(folders.isEmpty() ? FOLDERS : folders));
        Analyzer.newThread(work).start();
        System.exit(work.get() == 0 ? 0 : 1);
    }

    private int run(List<String> folders) throws IOException {
        List<String> rows = new ArrayList<>(List.of("| Folder | Passed | Counted | Share |", "|---|--:|--:|--:|"));
        for (String folder : folders) {
            int passes = 0;
            int counted = 0;
            for (String name : namesIn(folder)) {
                boolean passing = passed.computeIfAbsent(name, this::passes);
                if (passing || !NOT_COUNTED.equals(causeOf(name))) {
                    counted++;
                    passes += passing ? 1 : 0;
                }
            }
            rows.add(String.format(
                    Locale.ROOT,
                    "| `%s` | %,d | %,d | %.1f%% |",
                    folder,
                    passes,
                    counted,
                    Math.floor(1000.0 * passes / counted) / 10));
        }
        rows.forEach(System.out::println);
        System.out.println(surprises + " results differ from " + EXPECTED);
        return surprises;
    }

    private List<String> namesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(tests.resolve(folder))) {
            return files.map(file -> tests.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(".js") && !name.contains("_FIXTURE"))
                    .sorted()
                    .toList();
        }
    }

    private boolean passes(String name) {
        Case test = Case.read(tests.resolve(name));
        Optional<String> failure = runner.failureOf(test);
        if (failure.isPresent() && node != null && node.passes(test) == NOT_COUNTED.equals(causeOf(name))) {
            surprises++;
            System.out.println("NODE " + name + (NOT_COUNTED.equals(causeOf(name)) ? "  passes" : "  fails too"));
        }
        if (failure.isPresent()) {
            boolean expected = causeOf(name) != null;
            surprises += expected ? 0 : 1;
            if (verbose || !expected) {
                System.out.println((expected ? "expected " : "FAIL ") + name + "  "
                        + failure.get().lines().findFirst().orElse(""));
            }
        } else if (causes.containsKey(name)) {
            surprises++;
            System.out.println("PASS " + name + "  is listed as failing");
        }
        return failure.isEmpty();
    }

    /** The cause of the first entry that matches. */
    private @Nullable String causeOf(String name) {
        return causes.entrySet().stream()
                .filter(entry -> name.matches(entry.getKey().replace(".", "\\.").replace("*", ".*")))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }
}
