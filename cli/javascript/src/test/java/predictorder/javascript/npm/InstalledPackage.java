package predictorder.javascript.npm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

/** The packed package, installed in an empty folder, with nothing but Node on the PATH. */
record InstalledPackage(Path folder) {
    static final Path REPOSITORY = Path.of("..", "..").toAbsolutePath().normalize();

    static InstalledPackage in(Path folder) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("package.json"), "{}");
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("bin")).resolve("node"), Path.of(Programs.find("node")));
        InstalledPackage installed = new InstalledPackage(folder);
        String tgz = System.getProperty("tgz");
        CliRun run = installed.finish(
                new ProcessBuilder(Programs.find("npm"), "install", "--offline", "--no-audit", tgz)
                        .directory(folder.toFile()),
                "");
        assertEquals(0, run.status(), run.err());
        return installed;
    }

    /** The package's command, run from the repository's root. */
    CliRun command(String input, List<String> words) throws IOException, InterruptedException {
        return withoutJava(REPOSITORY, input, joined(List.of(folder + "/node_modules/.bin/predict-order"), words));
    }

    /** The same command in the jar. */
    CliRun jar(String input, List<String> words, String... flags) throws IOException, InterruptedException {
        List<String> java = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-XX:+UseSerialGC"));
        java.addAll(List.of(flags));
        java.addAll(List.of("-XX:TieredStopAtLevel=1", "-jar", System.getProperty("jar")));
        return withoutJava(REPOSITORY, input, joined(java, words));
    }

    /** Runs an ES module in the folder that the package is installed in. */
    CliRun module(String source) throws IOException, InterruptedException {
        return withoutJava(folder, source, List.of(folder + "/bin/node", "--input-type=module"));
    }

    private CliRun withoutJava(Path in, String input, List<String> command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(in.toFile());
        builder.environment().clear();
        builder.environment().put("PATH", folder.resolve("bin").toString());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        builder.environment().put("LC_ALL", "C.UTF-8");
        return finish(builder, input);
    }

    private CliRun finish(ProcessBuilder builder, String input) throws IOException, InterruptedException {
        Path out = Files.createTempFile(folder, "out", "");
        Path err = Files.createTempFile(folder, "err", "");
        Path in = Files.writeString(Files.createTempFile(folder, "in", ""), input);
        Process process = builder.redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        boolean ended = process.waitFor(15, TimeUnit.MINUTES);
        process.destroy();
        assertTrue(ended, builder.command().get(0) + " did not end");
        return new CliRun(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    static List<String> joined(List<String> first, List<String> second) {
        List<String> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
