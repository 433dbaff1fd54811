package predictorder.cli.benchmark;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One run of a whole process. */
record Timing(double millis, String output) {

    /** A refusal or a partial answer would make the time meaningless, so it ends the benchmark. */
    static Timing of(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        int status = process.waitFor();
        double millis = (System.nanoTime() - start) / 1e6;
        // Some generated programs throw, which Node ends with 1.
        assertTrue(
                status <= 1, () -> "exit status " + status + " of " + command.subList(0, Math.min(command.size(), 6)));
        return new Timing(millis, new String(output, StandardCharsets.UTF_8));
    }

    static double median(List<Timing> runs) {
        return percentile(runs.stream().map(Timing::millis).toList(), 50);
    }

    static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get(values.size() * percent / 100);
    }

    /** Watching a process slows it, so this is a run of its own. */
    static long peakMegabytes(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        long peak = 0;
        while (!process.waitFor(1, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, megabytes(process.pid(), "VmHWM"));
        }
        return peak;
    }

    /** A line of Linux's status of a process; 0 once it has ended, and on other systems. */
    static long megabytes(long processId, String field) {
        try {
            return Files.readAllLines(Path.of("/proc/" + processId + "/status")).stream()
                    .filter(line -> line.startsWith(field))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                    .sum();
        } catch (IOException e) {
            return 0;
        }
    }
}
