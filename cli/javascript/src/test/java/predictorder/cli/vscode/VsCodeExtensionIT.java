package predictorder.cli.vscode;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

/** Runs the tests in cli/vscode/test on the packed extension, which the property {@code vsix} names. */
class VsCodeExtensionIT {
    @Test
    void thePackedExtensionPassesItsTests(@TempDir Path temporary) throws IOException, InterruptedException {
        Path folder = temporary.toRealPath();
        unpack(Path.of(System.getProperty("vsix")), folder);
        Path tests = Path.of("../vscode/test/extension.test.js").toAbsolutePath();
        String script = "PATH= EXTENSION='%s' LAUNCHER='%s' exec '%s' '%s'"
                .formatted(folder.resolve("extension"), launcherIn(folder), Programs.find("node"), tests);
        CliRun run = Programs.shell(folder, script);
        assertEquals(0, run.status(), run.out() + run.err());
    }

    private static void unpack(Path vsix, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(vsix.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip.getInputStream(entry), file);
            }
        }
    }

    private static Path launcherIn(Path folder) throws IOException {
        String command =
                Programs.predictOrder().stream().map(word -> "'" + word + "'").collect(joining(" "));
        Path launcher = Files.writeString(folder.resolve("launcher"), "#!/bin/sh\nexec " + command + " \"$@\"\n");
        assertTrue(launcher.toFile().setExecutable(true));
        return launcher;
    }
}
