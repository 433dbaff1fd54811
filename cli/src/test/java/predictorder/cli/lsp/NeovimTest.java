package predictorder.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;
import predictorder.cli.Programs;

class NeovimTest {
    @Test
    void neovimGetsNewDiagnosticsAndHoverAfterAnEdit(@TempDir Path folder) throws IOException, InterruptedException {
        Path program = Files.writeString(folder.resolve("a quiz.js"), "setTimeout(() => console.log('timeout'));\n");
        Path transcript = folder.resolve("transcript.txt");
        ProcessBuilder builder = new ProcessBuilder(
                        Programs.find("nvim"),
                        "--headless",
                        "--clean",
                        "-n",
                        program.toString(),
                        "-c",
                        "luafile src/test/resources/neovim.lua")
                .redirectErrorStream(true)
                .redirectOutput(transcript.toFile());
        builder.environment().put("SERVER", CliRun.JSON.writeValueAsString(Programs.predictOrder()));
        List.of("XDG_CACHE_HOME", "XDG_STATE_HOME")
                .forEach(name -> builder.environment().put(name, folder.toString()));
        Process neovim = builder.start();
        try {
            assertTrue(neovim.waitFor(90, TimeUnit.SECONDS), Files.readString(transcript));
        } finally {
            neovim.destroy();
        }
        assertLinesMatch(
                List.of(
                        "diagnostics: ",
                        "hover: Prints \"timeout\" as #1 .*",
                        "diagnostics: race",
                        "hover: Prints \"timeout\" as #2 .*In order 2: #3.*"),
                Files.readAllLines(transcript));
    }
}
