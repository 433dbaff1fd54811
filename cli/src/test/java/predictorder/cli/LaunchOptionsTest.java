package predictorder.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.SampleProject.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options that hand something to the program. {@code testdata/node/launch} holds what Node does with it. */
class LaunchOptionsTest {
    private static final String FS = "const fs = require('fs');";

    @TempDir
    Path folder;

    private CliRun reading(String program) throws IOException {
        return CliRun.of("--format", "plain", "--read-files", write(folder, "root/main.js", FS + program));
    }

    @Test
    void everyCommandTakesThem() throws IOException {
        write(folder, "data.txt", "file");
        String program = write(
                folder,
                "main.js",
                FS
                        + "console.log(process.env.A + process.argv[2] + fs.readFileSync(0) + fs.readFileSync('data.txt'));");
        List<String> options = List.of(
                "--env", "A=0", "--env", "A=1", "--arg", "--x", "--input", write(folder, "in", "in"), "--read-files");
        for (List<String> command : List.of(
                List.of(program),
                List.of("check", program, "--answer", "1--xinfile"),
                List.of("why", program, "1--xinfile"),
                List.of("compare", program, "-r", "node22,node24"))) {
            CliRun run =
                    CliRun.of(Stream.concat(command.stream(), options.stream()).toArray(String[]::new));
            assertEquals(0, run.status(), run.out() + run.err());
            assertTrue(run.out().contains("1--xinfile"), run.out());
        }
    }

    @Test
    void badValuesAreNamed() {
        for (List<String> bad : List.of(
                List.of("--env", "A", "NAME=VALUE"),
                List.of("--env", "=1", "NAME=VALUE"),
                List.of("--input", "absent.txt", "--input: absent.txt: no such file"),
                List.of("--input", folder.toString(), "is a folder"),
                List.of("--input", "-", "only once"))) {
            CliRun run = CliRun.of("-", bad.get(0), bad.get(1));
            assertEquals(2, run.status());
            assertTrue(run.err().contains(bad.get(2)), run.err());
        }
    }

    @Test
    void inputCanBePipedInAndIsUnknownOtherwise() {
        String echo = "process.stdin.on('data', (data) => console.log(String(data)))";
        assertEquals(
                new CliRun(0, "hi\n", ""), CliRun.withStdin("hi", "--format", "plain", "--input", "-", "-e", echo));
        assertEquals(3, CliRun.of("-e", echo).status());
    }

    @Test
    void aVariableThatChangesNodeItselfMakesTheAnswerPartial() {
        assertEquals(
                3,
                CliRun.of("-e", "console.log(new Date(0).getHours())", "--env", "TZ=Asia/Tokyo")
                        .status());
        assertEquals(
                0,
                CliRun.of("-e", "console.log(new Date(0).getHours())", "--env", "TZ=UTC")
                        .status());
    }

    @Test
    void writesStayInTheModel() throws IOException {
        Path kept = Path.of(write(folder, "root/kept.txt", "old"));
        assertEquals(
                0,
                reading("fs.writeFileSync('kept.txt', 'new'); fs.unlinkSync('kept.txt'); fs.mkdirSync('made');")
                        .status());
        assertEquals("old", Files.readString(kept));
        assertFalse(Files.exists(folder.resolve("root/made")));
    }

    @Test
    void whatLiesOutsideTheRootChangesNoAnswer() throws IOException {
        write(folder, "root/own.txt", "own");
        Files.createSymbolicLink(folder.resolve("root/link"), folder.resolve("outside.txt"));
        Files.createSymbolicLink(folder.resolve("root/above"), folder.resolve("node_modules/notes.txt"));
        List<String> paths = List.of(
                "../outside.txt",
                folder + "/outside.txt",
                "link",
                "above",
                "../node_modules/notes.txt",
                "../root/own.txt");
        List<CliRun> before = new ArrayList<>();
        for (String path : paths) {
            before.add(reading("console.log(fs.readFileSync('" + path + "', 'utf8'))"));
        }
        write(folder, "outside.txt", "private");
        write(folder, "node_modules/notes.txt", "private");
        for (int i = 0; i < paths.size(); i++) {
            CliRun after = reading("console.log(fs.readFileSync('" + paths.get(i) + "', 'utf8'))");
            assertEquals(before.get(i), after);
            assertTrue(
                    after.out().contains("‹contents of") || after.err().contains("outside the root"), after.toString());
        }
    }

    @Test
    void aUrlCanLeadAboveTheProgramsFolder() throws IOException {
        write(folder, "package.json", "{}");
        write(folder, "data.txt", "text");
        String program = write(
                folder,
                "a/b/main.mjs",
                "import fs from 'fs'; console.log(fs.readFileSync(new URL('../../data.txt', import.meta.url), 'utf8'));");
        assertEquals(new CliRun(0, "text\n", ""), CliRun.of("--format", "plain", "--read-files", program));
    }

    @Test
    void aLinkInsideIsReadButNotDescribed() throws IOException {
        write(folder, "root/real.txt", "text");
        Files.createSymbolicLink(folder.resolve("root/link"), Path.of("real.txt"));
        assertEquals(new CliRun(0, "text\n", ""), reading("console.log(fs.readFileSync('link', 'utf8'))"));
        assertEquals(3, reading("console.log(fs.lstatSync('link').isFile())").status());
        assertEquals(
                3,
                reading("fs.writeFileSync('real.txt', ''); console.log(fs.readFileSync('link', 'utf8'))")
                        .status());
    }

    @Test
    void aLargeFileHasASizeButIsNotRead() throws IOException {
        write(folder, "root/large", "x".repeat((16 << 20) + 1));
        CliRun run = reading("console.log(fs.statSync('large').size); fs.readFileSync('large')");
        assertEquals("16777217\n", run.out());
        assertTrue(run.status() == 3 && run.err().contains("16 MB"), run.err());
    }
}
