package predictorder.cli.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Prints the rows of a Markdown table that sets this checkout's launcher beside Node. */
final class RatioTable {
    static final String LAUNCHER =
            Path.of("../predict-order").toAbsolutePath().normalize().toString();
    static final String NODE = Objects.requireNonNullElse(System.getenv("NODE"), "node");

    private RatioTable() {}

    /** Returns our time as a multiple of Node's. */
    static double compare(String name, int rounds, List<String> node, List<String> ours)
            throws IOException, InterruptedException {
        List<Timing> nodeRuns = new ArrayList<>();
        List<Timing> ourRuns = new ArrayList<>();
        for (int i = 0; i < rounds; i++) {
            nodeRuns.add(Timing.of(node));
            ourRuns.add(Timing.of(ours));
        }
        return row(name, Timing.median(ourRuns), Timing.median(nodeRuns), ours);
    }

    static void heading(String title) {
        System.out.printf(
                "%n### %s%n%n| Case | predict-order, ms | Node, ms | Ratio | Peak memory, MB |%n"
                        + "|---|--:|--:|--:|--:|%n",
                title);
    }

    static double row(String name, double ours, double node, List<String> command)
            throws IOException, InterruptedException {
        System.out.printf(
                "| %s | %.0f | %.0f | %.3g | %d |%n", name, ours, node, ours / node, Timing.peakMegabytes(command));
        return ours / node;
    }

    static List<String> ours(String... words) {
        List<String> command = new ArrayList<>(List.of(LAUNCHER));
        command.addAll(List.of(words));
        return command;
    }

    static void mean(double productOfRatios, int count) {
        System.out.printf("| geometric mean | | | %.2f | |%n", Math.pow(productOfRatios, 1.0 / count));
    }
}
