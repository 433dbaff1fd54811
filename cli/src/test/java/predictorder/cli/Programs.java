package predictorder.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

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
}
