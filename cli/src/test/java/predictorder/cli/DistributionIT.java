package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged archive as a user gets it: unpacked in a path with a space, and started through a link. */
class DistributionIT {
    private static final String NAME = System.getProperty("distribution");
    private static final String QUIZ =
            "predict-order --format plain -e 'setTimeout(console.log, 0, 2); console.log(1)'";

    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        Path archive = Path.of("target", NAME + ".tar.gz").toAbsolutePath();
        CliRun run = shell("mkdir 'my tools' bin && tar -xzf '" + archive + "' -C 'my tools' && ln -s '../my tools/"
                + NAME + "/bin/predict-order' bin/");
        assertEquals(0, run.status(), run.err());
    }

    @Test
    void twoFirstRunsAtOnceLeaveOneClassArchiveThatJavaAccepts() throws IOException, InterruptedException {
        CliRun run = shell("export XDG_CACHE_HOME=$PWD/shared; " + QUIZ + " & " + QUIZ
                + "; wait; PREDICT_ORDER_OPTS=-Xshare:on " + QUIZ + "; ls shared/* | sed s/[0-9]*//");
        assertEquals(new CliRun(0, "1\n2\n".repeat(3) + ".jsa\n", ""), run);
    }

    @Test
    void everyClassStillPassesTheVerifierAfterItsLambdasAreMerged() throws IOException, ClassNotFoundException {
        Path jar = Path.of("target", "predict-order.jar");
        URL[] classPath = {jar.toUri().toURL()};
        try (JarFile entries = new JarFile(jar.toFile());
                URLClassLoader loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            List<String> names = entries.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith("predictorder/") && name.endsWith(".class"))
                    .toList();
            assertTrue(names.stream().anyMatch(name -> name.contains("$Lambdas")));
            for (String name : names) {
                Class.forName(name.replace(".class", "").replace('/', '.'), true, loader);
            }
        }
    }

    @Test
    void theFullCommandLineWorksFromTheClassArchive() throws IOException, InterruptedException {
        CliRun run = shell("PREDICT_ORDER_OPTS=-Xshare:on predict-order --version");
        assertLinesMatch(List.of("predict-order \\d.*"), run.out().lines().toList(), run.err());
    }

    @Test
    void aSpoiltClassArchiveChangesNothing() throws IOException, InterruptedException {
        CliRun run = shell("export XDG_CACHE_HOME=$PWD/spoilt; " + QUIZ
                + "; for a in spoilt/*/*.jsa; do rm -f $a; echo junk >$a; done; " + QUIZ);
        assertEquals(new CliRun(0, "1\n2\n1\n2\n", ""), run);
    }

    @Test
    void aCacheThatCannotBeWrittenChangesNothing() throws IOException, InterruptedException {
        assertEquals(new CliRun(0, "1\n2\n", ""), shell("XDG_CACHE_HOME=/dev/null/cache " + QUIZ));
    }

    @Test
    void namesArgumentsAndOutputAreUtf8InAnyLocale() throws IOException, InterruptedException {
        CliRun run = shell("""
                echo 'console.log(`宏`)' >题.js
                LC_ALL=C predict-order --format plain -e 'console.log(`微`)' 题.js
                rm 题.js""");
        assertEquals(new CliRun(0, "微\n宏\n", ""), run);
    }

    @Test
    void theLanguageFollowsTheLocale() throws IOException, InterruptedException {
        assertTrue(shell("unset LC_ALL LC_MESSAGES; LANG=zh_CN.UTF-8 predict-order -e 1")
                .out()
                .contains("只有一种顺序"));
    }

    @Test
    void colourCanBeForcedAndNoColorWins() throws IOException, InterruptedException {
        assertTrue(shell("NO_COLOR= FORCE_COLOR=1 predict-order -e 1").out().contains("\u001b["));
        assertFalse(shell("NO_COLOR=1 FORCE_COLOR=1 predict-order -e 1").out().contains("\u001b["));
    }

    @Test
    void aClosedPipeEndsItQuietly() throws IOException, InterruptedException {
        String program = "echo 'for (let i = 0; i < 1e5; i++) console.log(i)'";
        assertEquals(new CliRun(0, "0\n", ""), shell(program + " | predict-order --format plain - | head -n 1"));
    }

    @Test
    void missingOrOldJavaGetsOneLine() throws IOException, InterruptedException {
        CliRun run = shell("""
                JAVA_HOME=$PWD/old predict-order -e 1
                mkdir -p old/bin
                echo 'echo openjdk version \\"1.8.0_402\\" >&2' >old/bin/java && chmod +x old/bin/java
                JAVA_HOME=$PWD/old predict-order -e 1""");
        assertEquals(2, run.status());
        assertLinesMatch(
                List.of(".*Java 17 or newer.*does not run.*", ".*is version 1.8.0_402."),
                run.err().lines().toList());
    }

    @Test
    void aPlainRunLoadsNoPicocli() throws IOException, InterruptedException {
        String loaded = shell("PREDICT_ORDER_OPTS=-Xlog:class+load predict-order check --answer 1 -e 'console.log(1)'")
                .out();
        assertTrue(loaded.contains("predictorder.cli.Main") && !loaded.contains("picocli"));
    }

    @Test
    void theJarHoldsTheParserButNoEngine() throws IOException {
        List<String> names = entries("target/predict-order.jar");
        assertTrue(names.contains("com/oracle/js/parser/Parser.class"));
        assertEquals(
                List.of(),
                names.stream()
                        .filter(name -> name.matches("com/oracle/truffle/(js|polyglot)/.*"))
                        .toList());
    }

    @Test
    void theZipHasTheWindowsLauncherCompletionAndNotices() throws IOException {
        List<String> names = entries("target/" + NAME + ".zip");
        for (String file : List.of(
                "bin/predict-order.cmd",
                "completion/predict-order.bash",
                "NOTICES.md",
                "licenses/jackson-core/META-INF/NOTICE")) {
            assertTrue(names.contains(NAME + "/" + file), file);
        }
    }

    private static List<String> entries(String zip) throws IOException {
        try (ZipFile file = new ZipFile(zip)) {
            return file.stream().map(ZipEntry::getName).toList();
        }
    }

    private static CliRun shell(String script) throws IOException, InterruptedException {
        return Programs.shell(folder, script);
    }
}
