package predictorder.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import predictorder.cli.Programs;
import predictorder.cli.SampleProject;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ImportedFilesTest {
    private static final String REFRESH = "workspace/inlayHint/refresh";
    private static final String PROGRAM = "console.log(0); require('./late.js'); console.log(1);";

    @TempDir
    Path folder;

    private String uri(String name) {
        return folder.resolve(name).toUri().toString();
    }

    private void reportChange(Editor editor, String name, int type) throws IOException {
        editor.tell(
                "workspace/didChangeWatchedFiles", Map.of("changes", List.of(Map.of("uri", uri(name), "type", type))));
    }

    /** What the server asks by itself, before any request for hints could prompt it. */
    private static List<String> asked(Editor editor) throws IOException {
        editor.errorOf("$/ping", Map.of());
        return editor.takeServerRequests();
    }

    @Test
    void hintsFollowTheFilesThatWereLookedFor() throws IOException {
        try (Editor editor = Editor.uninitialized(Programs.predictOrder())) {
            editor.initialize(Map.of(
                    "workspace",
                    Map.of(
                            "inlayHint", Map.of("refreshSupport", true),
                            "didChangeWatchedFiles", Map.of("dynamicRegistration", true))));
            String main = uri("main.js");
            editor.open(main, "javascript", PROGRAM);
            List<String> withoutImport = editor.hints(main);
            assertEquals(List.of("client/registerCapability"), asked(editor));

            Files.writeString(folder.resolve("late.js"), "console.log('a');");
            reportChange(editor, "late.js", 1);
            assertEquals(List.of(REFRESH), asked(editor));
            assertEquals(List.of("#1", "#3"), editor.hints(main));

            Files.writeString(folder.resolve("late.js"), "console.log('a'); console.log('b');");
            editor.tell("textDocument/didSave", Map.of("textDocument", Map.of("uri", uri("late.js"))));
            assertEquals(List.of(REFRESH), asked(editor));
            assertEquals(List.of("#1", "#4"), editor.hints(main));

            Files.writeString(folder.resolve("notes.txt"), "unrelated");
            reportChange(editor, "notes.txt", 1);
            assertEquals(List.of(), asked(editor));

            Files.delete(folder.resolve("late.js"));
            reportChange(editor, "late.js", 3);
            assertEquals(List.of(REFRESH), asked(editor));
            assertEquals(withoutImport, editor.hints(main));
        }
    }

    @Test
    void settingsHandTheProgramItsSurroundings() throws IOException {
        try (Editor editor = new Editor(Programs.predictOrder())) {
            Map<String, Object> settings =
                    Map.of("env", Map.of("A", "a"), "args", List.of("b"), "inputText", "c", "readFiles", true);
            editor.tell("workspace/didChangeConfiguration", Map.of("settings", settings));
            String main = uri("main.js");
            editor.open(main, "javascript", """
                    const fs = require('fs');
                    const given = process.env.A + process.argv[2] + fs.readFileSync(0);
                    if (given === 'abc' && fs.readdirSync('.').length) console.log(fs.readFileSync('data.txt'));
                    console.log('end');
                    """);
            assertEquals(List.of("never prints", "#1"), editor.hints(main));
            Files.writeString(folder.resolve("data.txt"), "data");
            assertEquals(List.of("#1", "#2"), editor.hints(main));
        }
    }

    @Test
    void anIgnoreCommentRemovesADiagnostic() throws IOException {
        try (Editor editor = new Editor(Programs.predictOrder())) {
            String main = uri("main.js");
            editor.open(main, "javascript", SampleProject.RACE);
            assertEquals(1, editor.findings(main).size());
            editor.edit(main, "// predict-order-ignore race\n" + SampleProject.RACE);
            assertEquals(List.of(), editor.findings(main));
        }
    }

    @Test
    void aFailingTestIsADiagnostic() throws IOException {
        try (Editor editor = new Editor(Programs.predictOrder())) {
            String main = uri("main.js");
            editor.open(main, "javascript", "require('node:test')('a', () => { throw new Error('b'); });");
            assertEquals(1, editor.findings(main).size());
            assertTrue(
                    editor.findings(main).toString().contains("failing-test"),
                    editor.findings(main).toString());
        }
    }

    @Test
    void aHintIsTrueOrAbsent() throws IOException {
        Map<String, List<String>> hintsByFile = Map.of(
                "console.log(0); require('web')().get('/', () => console.log(1)); setTimeout(() => console.log(2));",
                        List.of("#1?"),
                "console.log(0); if (require.main !== module) console.log(1); exports.f = () => console.log(2);",
                        List.of("#1"),
                "describe('a', () => console.log(0));", List.of());
        try (Editor editor = new Editor(Programs.predictOrder())) {
            editor.open(uri("main.js"), "javascript", "");
            for (Map.Entry<String, List<String>> file : hintsByFile.entrySet()) {
                editor.edit(uri("main.js"), file.getKey());
                assertEquals(file.getValue(), editor.hints(uri("main.js")), file.getKey());
            }
        }
    }

    @Test
    void hintsFollowAPackageAndItsManifest() throws IOException {
        Path installed = Files.createDirectories(folder.resolve("node_modules/soon"));
        Files.writeString(installed.resolve("index.js"), "module.exports = (f) => f();");
        Files.writeString(installed.resolve("other.js"), "module.exports = (f) => f();");
        try (Editor editor = new Editor(Programs.predictOrder())) {
            String main = uri("main.js");
            editor.open(main, "javascript", "require('soon')(() => console.log('a')); console.log('b');");
            assertEquals(List.of("#1", "#2"), editor.hints(main));

            Files.writeString(installed.resolve("index.js"), "module.exports = (f) => setTimeout(f);");
            assertEquals(List.of("#2", "#1"), editor.hints(main));

            Files.writeString(installed.resolve("package.json"), "{\"main\": \"other.js\"}");
            assertEquals(List.of("#1", "#2"), editor.hints(main));
        }
    }

    @Test
    void hintsFollowThePathsOfTsconfig() throws IOException {
        String config = "{\"compilerOptions\": {\"paths\": {\"@run\": [\"./%s.ts\"]}}}";
        Files.writeString(folder.resolve("now.ts"), "export const run = (f: () => void) => f();");
        Files.writeString(folder.resolve("later.ts"), "export const run = (f: () => void) => setTimeout(f);");
        Files.writeString(folder.resolve("tsconfig.json"), config.formatted("now"));
        try (Editor editor = new Editor(Programs.predictOrder())) {
            String main = uri("main.ts");
            editor.open(main, "typescript", "import { run } from '@run'; run(() => console.log(1)); console.log(2);");
            assertEquals(List.of("#1", "#2"), editor.hints(main));

            Files.writeString(folder.resolve("tsconfig.json"), config.formatted("later"));
            assertEquals(List.of("#2", "#1"), editor.hints(main));
        }
    }

    @Test
    void anEditorThatWatchesNothingStillGetsCurrentHints() throws IOException {
        try (Editor editor = new Editor(Programs.predictOrder())) {
            String main = uri("main.js");
            editor.open(main, "javascript", """
                    setTimeout(() => console.log('timer'), typeof require === 'function' ? 0 : 1000);
                    setTimeout(() => console.log('other'), 500);
                    """);
            assertEquals(List.of("#1", "#2"), editor.hints(main));
            Files.writeString(folder.resolve("package.json"), "{\"type\": \"module\"}");
            assertEquals(List.of("#2", "#1"), editor.hints(main));
            assertEquals(List.of(), asked(editor));
        }
    }
}
