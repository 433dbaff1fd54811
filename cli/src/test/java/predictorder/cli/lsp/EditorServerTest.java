package predictorder.cli.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import predictorder.cli.Programs;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EditorServerTest {
    private static final String BUFFER = "untitled:Untitled-1";

    private Editor editor;

    @BeforeEach
    void start() throws IOException {
        editor = new Editor(Programs.predictOrder());
    }

    @AfterEach
    void stop() {
        editor.close();
    }

    @Test
    void theLanguageOfAnUntitledBufferTellsHowToReadIt() throws IOException, InterruptedException {
        editor.open(BUFFER, "typescriptreact", """
                const React = { createElement: (tag: string) => tag };
                new Promise<Date>((done) => done(new Date())).then(() => console.log(<b />));
                console.log('first');
                """);
        assertEquals(List.of("#2", "#1"), editor.hints(BUFFER));
    }

    @Test
    void hintsHoverAndFindingsFollowEdits() throws IOException, InterruptedException {
        editor.open(BUFFER, "javascript", """
                setTimeout(() => console.log('timeout'));
                setImmediate(() => console.log('immediate'));
                for (const 事 of '😀😀') console.log(事);
                new Promise(() => {}).then(() => console.log('never'));
                """);
        assertEquals(List.of("#3 races", "#4 races", "#1 #2", "never prints"), editor.hints(BUFFER));
        assertTrue(editor.findings(BUFFER).containsAll(List.of("race", "never-prints")));
        assertTrue(editor.hover(BUFFER, 0, 20).contains("In order 2: #4, when"), editor.hover(BUFFER, 0, 20));
        assertEquals("", editor.hover(BUFFER, 0, 3));

        editor.edit(BUFFER, "for (let i = 0; Math.sin(i) < 2; i++) [i].map(String);");
        editor.edit(BUFFER, "queueMicrotask(() => console.log('b'));\nconsole.log('a');");
        assertEquals(List.of("#2", "#1"), editor.hints(BUFFER));
        assertEquals(List.of(), editor.findings(BUFFER));
        assertEquals(0, editor.quit());
    }

    @Test
    void theRuntimeIsASettingAndAPageNeedsNoName() throws IOException {
        editor.open(BUFFER, "javascript", """
                setTimeout(() => Promise.resolve().then(() => console.log('microtask')), 5);
                setTimeout(() => console.log('timer'), 5);
                """);
        assertEquals(List.of("#1", "#2"), editor.hints(BUFFER));
        editor.tell(
                "workspace/didChangeConfiguration",
                Map.of("settings", Map.of("predictOrder", Map.of("runtime", "node10"))));
        assertTrue(editor.hints(BUFFER).get(0).startsWith("#2"));

        editor.tell("workspace/didChangeConfiguration", Map.of("settings", Map.of("runtime", "auto")));
        editor.open("untitled:page", "html", "<p>text</p><script>console.log(1)</script>");
        assertEquals(List.of("#1"), editor.hints("untitled:page"));
    }

    @Test
    void hintsGoToTheCallsOfAHelper() throws IOException {
        editor.open(BUFFER, "javascript", """
                function log(text) { console.log(text); }
                setTimeout(() => log('timer'));
                log('start');
                new Promise(() => {}).then(() => log('never'));
                """);
        assertEquals(List.of("#2", "#1", "never prints"), editor.hints(BUFFER));
    }

    @Test
    void ordinaryProjectFilesGetNoFindings() throws IOException, InterruptedException {
        editor.open(BUFFER, "javascript", "");
        for (String file : List.of(
                "const app = require('express')(); app.get('/', () => console.log('hit')); app.listen(80);",
                "describe('a', () => it('b', () => console.log('c')));",
                "export function log(text) { console.log(text); }",
                "module.exports = { log(text) { console.log(text); } };",
                "import { a } from './elsewhere.js'; console.log(a);",
                "const view = <div>text</div>;",
                "function f(a: number) {}")) {
            editor.edit(BUFFER, file);
            assertEquals(List.of(), editor.findings(BUFFER), file);
        }
        assertEquals(1, editor.disappear());
    }
}
