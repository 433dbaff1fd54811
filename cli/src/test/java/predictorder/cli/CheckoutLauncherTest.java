package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the launcher of a checkout builds. Scripts stand in for Maven and Java. */
class CheckoutLauncherTest {
    @TempDir
    Path folder;

    @BeforeEach
    void makeCheckout() throws IOException, InterruptedException {
        for (String file : List.of("predict-order", "cli/src/dist/lib/launch.sh")) {
            Path copy = folder.resolve("my checkout").resolve(file);
            Files.createDirectories(copy.getParent());
            Files.copy(Path.of("..", file), copy, StandardCopyOption.COPY_ATTRIBUTES);
        }
        Programs.shell(folder, """
                mkdir -p bin jdk/bin 'my checkout/cli/src/main' 'my checkout/cli/target'
                (cd 'my checkout' && touch pom.xml cli/pom.xml cli/src/main/A.java)
                ln -s '../my checkout/predict-order' bin/
                echo 'cat; sleep 0.2; [ -z "$BROKEN" ] && touch cli/target/predict-order.jar && echo built' >bin/mvn
                echo 'case $* in -version) echo "version \\"17.0.1\\"";; *.Main*) cat;; esac' >jdk/bin/java
                chmod +x bin/mvn jdk/bin/java""");
    }

    @Test
    void itBuildsOnlyWhenTheSourcesChangeAndKeepsItsStreamsForTheProgram() throws IOException, InterruptedException {
        CliRun run = launch("""
                echo first | predict-order -
                echo second | predict-order -
                sleep 0.1; rm 'my checkout/cli/src/main/A.java'
                echo third | predict-order -""");
        assertEquals("first\nsecond\nthird\n", run.out());
        assertEquals(2, run.err().lines().filter("built"::equals).count(), run.err());
    }

    @Test
    void runsAtTheSameTimeShareOneBuild() throws IOException, InterruptedException {
        CliRun run = launch("echo a | predict-order - & echo a | predict-order -; wait");
        assertEquals("a\na\n", run.out());
        assertEquals(1, run.err().lines().filter("built"::equals).count(), run.err());
    }

    @Test
    void aFailedBuildEndsWithStatus2() throws IOException, InterruptedException {
        CliRun run = launch("echo a | BROKEN=1 predict-order -");
        assertEquals(2, run.status());
        assertTrue(run.out().isEmpty() && run.err().endsWith("the build failed.\n"), run.toString());
    }

    private CliRun launch(String script) throws IOException, InterruptedException {
        return Programs.shell(folder, "JAVA_HOME=$PWD/jdk\n" + script);
    }
}
