package predictorder.analyzer.explore;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;

/**
 * Runs racy programs many times on a real Node and compares both ways: whether each real order was predicted, and how
 * many predicted orders were seen. Arguments: the Node binary, the runs for each program, then either files or a first
 * seed and a count of random programs.
 */
public final class RaceCensus {
    private final String node;
    private final int runs;
    private final Options options;
    private int predicted;
    private int seen;
    private int stalled;
    private int missed;

    private RaceCensus(String node, int runs) throws IOException {
        this.node = node;
        this.runs = runs;
        String major = run(node, "-p", "parseInt(process.versions.node)").get(0);
        this.options = Orders.NODE.withRuntime(JsRuntime.node(Integer.parseInt(major)));
    }

    public static void main(String[] arguments) throws IOException {
        RaceCensus census = new RaceCensus(arguments[0], Integer.parseInt(arguments[1]));
        List<String> rest = List.of(arguments).subList(2, arguments.length);
        if (rest.get(0).matches("\\d+")) {
            census.examineRandom(Long.parseLong(rest.get(0)), Integer.parseInt(rest.get(1)));
        } else {
            for (String file : rest) {
                census.examine(Path.of(file), true);
            }
        }
        System.out.printf(
                "%d of %d listed orders seen; %d real orders need --slowdown 10; %d not predicted%n",
                census.seen, census.predicted, census.stalled, census.missed);
        System.exit(census.missed == 0 ? 0 : 1);
    }

    private void examineRandom(long firstSeed, int count) throws IOException {
        Path file = Files.createTempFile("racy", ".js");
        try {
            for (long seed = firstSeed; seed < firstSeed + count; seed++) {
                Files.writeString(file, RacyPrograms.generate(seed, 4 + (int) (seed % 4)));
                examine(file, false);
            }
        } finally {
            Files.delete(file);
        }
    }

    private void examine(Path file, boolean listsUnseen) throws IOException {
        Set<List<String>> real = new LinkedHashSet<>();
        for (int round = 0; round < runs; round++) {
            real.add(run(node, file.toString()));
        }
        Source source = new Source(file.toString(), Files.readString(file), file);
        Set<String> unseen = Orders.of(Analyzer.predict(source, options));
        int listed = unseen.size();
        for (List<String> order : real) {
            if (!unseen.remove(String.join(" ", order)) && !isPossible(source, order, 1)) {
                boolean stall = isPossible(source, order, 10);
                stalled += stall ? 1 : 0;
                missed += stall ? 0 : 1;
                System.out.println((stall ? "needs a stall: " : "NOT PREDICTED: ") + order + "\n" + source.text());
            }
        }
        predicted += listed;
        seen += listed - unseen.size();
        if (listsUnseen) {
            System.out.printf(
                    "%s: %d of %d seen; unseen: %s%n", file.getFileName(), listed - unseen.size(), listed, unseen);
        }
    }

    private boolean isPossible(Source source, List<String> order, int slowdown) {
        Options slowed = options.withSlowdown(slowdown);
        Analysis analysis =
                new Analysis(new Sources(source, slowed), slowed, Objects.requireNonNull(options.runtime()));
        return analysis.seek(new Exactly(order)).found() != null;
    }

    private static List<String> run(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (var output = process.inputReader(StandardCharsets.UTF_8)) {
            return output.lines().toList();
        }
    }
}
