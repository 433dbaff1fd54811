package predictorder.cli.folder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static predictorder.cli.SampleProject.RACE;
import static predictorder.cli.SampleProject.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.CliRun;

class FolderReportTest {
    @TempDir
    Path folder;

    private List<String> names(CliRun run) throws IOException {
        return run.reports().stream()
                .map(report ->
                        folder.relativize(Path.of(report.get("file").asText())).toString())
                .toList();
    }

    @Test
    void findsProgramsInAStableOrder() throws IOException {
        for (String name : List.of(
                "z.js", "b/c.mjs", "a.tsx", "a.d.ts", "a.html", "notes.md", ".git/x.js", "b/node_modules/p/x.js")) {
            write(folder, "app/" + name, "");
        }
        Path outside = Path.of(write(folder, "outside/x.js", ""));
        Files.createSymbolicLink(folder.resolve("app/link.js"), outside);
        Files.createSymbolicLink(folder.resolve("app/linked"), outside.getParent());
        assertEquals(
                List.of("app/a.html", "app/a.tsx", "app/b/c.mjs", "app/z.js"),
                names(CliRun.of("--json", folder.resolve("app").toString())));
    }

    @Test
    void givesALineForEachThenFindingsAndTotals() throws IOException {
        write(folder, "bad.js", "let = = 1");
        write(folder, "crash.js", "throw 1");
        write(folder, "lib.js", "exports.f = () => console.log('f');");
        write(folder, "race.js", RACE);
        write(folder, "sub/main.js", "require('../lib').f();");
        write(folder, "sub/shell.js", "require('child_process').execSync('true');");
        CliRun run = CliRun.of(folder.toString());
        List<String> lines = run.out()
                .replace(folder + "/", "")
                .replaceAll(" +", " ")
                .lines()
                .toList();
        assertLinesMatch(
                List.of(
                        "bad.js not analyzed: .+",
                        "crash.js one order, crashes",
                        "lib.js only exports",
                        "race.js 2 possible orders, with a race",
                        "sub/main.js one order",
                        "sub/shell.js partial answer: `true` is assumed to succeed.*",
                        "",
                        "error: .*",
                        ">> the findings >>",
                        " race.js:1:18",
                        ">> its excerpt >>",
                        "Programs: 6 \\(2 with one order, 1 with several, 1 with only exports, 1 partial, 1 not analyzed\\).*",
                        ">> the rest >>"),
                lines);
        assertEquals(2, run.status());
        assertEquals("", run.err());
        assertTrue(CliRun.of("--lang", "zh", folder.toString()).out().contains("1 个只有导出"));
    }

    @Test
    void failsOnARaceOnlyIfAsked() throws IOException {
        write(folder, "race.js", RACE);
        assertEquals(0, CliRun.of(folder.toString()).status());
        assertEquals(1, CliRun.of("--fail-on-race", folder.toString()).status());
        assertEquals(1, CliRun.of("--fail-on-race", "--json", folder.toString()).status());
        write(folder, "race.js", "// predict-order-ignore race\n" + RACE);
        assertEquals(0, CliRun.of("--fail-on-race", folder.toString()).status());
    }

    @Test
    void aLibraryIsReportedAsOneByItselfToo() throws IOException {
        for (String library :
                List.of("module.exports = () => console.log(1);", "export const f = () => document.title;")) {
            String file = write(folder, "lib.js", library);
            assertTrue(CliRun.of(file).out().contains("only exports"), library);
            assertTrue(CliRun.of("--json", file)
                    .reports()
                    .get(0)
                    .path("onlyExports")
                    .asBoolean());
        }
        assertTrue(CliRun.of("-e", "let a = 1").out().contains("nothing is printed"));
    }

    @Test
    void aFileOfTypesOnlyExports() throws IOException {
        write(folder, "shapes.ts", "import type { B } from './b';\nexport interface A { b: B }");
        write(folder, "globals.ts", "type Id = string;\ndeclare const id: Id;\nexport {};");
        write(folder, "code.ts", "type Id = string;\nlet id: Id = 'a';");
        write(folder, "empty.ts", "// nothing");
        for (String runtime : List.of("node20", "node24")) {
            String report = CliRun.of("-r", runtime, folder.toString()).out();
            assertTrue(report.contains("2 with one order, 2 with only exports"), report);
        }
    }

    @Test
    void refusesWhatMakesNoSense() throws IOException {
        assertTrue(CliRun.of(folder.toString()).err().contains("holds no JavaScript"));
        write(folder, "a.js", "");
        for (String option : List.of("--format=html", "--format=plain", "--order=2")) {
            CliRun run = CliRun.of(option, folder.toString());
            assertEquals(2, run.status());
            assertTrue(run.err().contains("cannot be used with a folder"), run.err());
        }
    }
}
