package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Programs outside this JVM that tests drive. */
public final class Programs {
    private Programs() {}

    /** Finds a program on the PATH. Without it the test is skipped, or fails if CI=true. */
    public static String find(String name) {
        Optional<Path> found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), name + " is not installed");
        return found.orElseThrow(() -> new AssertionError(name + " is not installed"))
                .toString();
    }

    /** The command that runs predict-order from the compiled classes. */
    public static List<String> predictOrder() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Main.class.getName());
    }

    /**
     * Runs a script in a folder, with that folder's bin/ on the PATH and a cache of its own. The script goes through a
     * file, which keeps its UTF-8 whatever this JVM's locale is.
     */
    public static CliRun shell(Path folder, String script) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(
                        find("sh"),
                        Files.writeString(folder.resolve("script"), script).toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        assertTrue(process.waitFor(2, TimeUnit.MINUTES), script);
        return new CliRun(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
