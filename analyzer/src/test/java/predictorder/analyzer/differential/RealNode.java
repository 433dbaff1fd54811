package predictorder.analyzer.differential;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.testdata.Observed;

/** An installed Node, to compare predictions with. */
public record RealNode(String executable, JsRuntime runtime) {
    private static final int LONGEST_RUN_SECONDS = 20;

    /** The one that {@code -Dnode} names, or else {@code node} on the PATH. Empty if there is none that is modelled. */
    public static Optional<RealNode> find() {
        String executable = System.getProperty("node", "node");
        try {
            byte[] version = new ProcessBuilder(executable, "-p", "process.versions.node")
                    .start()
                    .getInputStream()
                    .readAllBytes();
            return JsRuntime.parse("node" + new String(version, StandardCharsets.UTF_8).strip())
                    .map(runtime -> new RealNode(executable, runtime));
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }

    /** Saves the program in the folder and runs it. */
    public Observed run(Source source, Path folder) {
        try {
            Path program = Files.writeString(folder.resolve(source.name()), source.text());
            Path output = folder.resolve("output");
            Process node = new ProcessBuilder(executable, program.toString())
                    .redirectOutput(output.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (!node.waitFor(LONGEST_RUN_SECONDS, TimeUnit.SECONDS)) {
                node.destroyForcibly();
                throw new IllegalStateException("Node does not finish " + source.text());
            }
            Files.delete(program);
            return new Observed(Observed.linesOf(Files.readString(output)), node.exitValue(), false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
