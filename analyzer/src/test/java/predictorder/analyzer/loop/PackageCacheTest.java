package predictorder.analyzer.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explain.editor.EditorSession;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.grammar.syntax.Goal;

class PackageCacheTest {
    @TempDir
    Path folder;

    private Path install(String name, String text) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder.resolve("node_modules/" + name)).resolve("index.js"), text);
    }

    private Script load(String name, PackageCache cache) {
        Sources sources =
                new Sources(new Source("main.js", "", folder.resolve("main.js")), Options.DEFAULTS, cache, Map.of());
        var file = Objects.requireNonNull(sources.read(sources.entry(), "node_modules/" + name + "/index.js"));
        return sources.scriptOf(sources.parse(file, Goal.COMMONJS));
    }

    @Test
    void aFileIsKeptUntilItsTextChanges() throws IOException {
        PackageCache cache = new PackageCache();
        FileTime written = Files.getLastModifiedTime(install("a", "1"));
        Script first = load("a", cache);
        assertSame(first, load("a", cache));

        Files.setLastModifiedTime(install("a", "2"), written);
        assertEquals("2", load("a", cache).program().source().text());
    }

    @Test
    void theLeastRecentlyUsedFileMakesRoom() throws IOException {
        PackageCache cache = new PackageCache(10);
        install("a", "1111");
        install("b", "2222");
        install("c", "3333");
        install("huge", "12345678901");
        Script a = load("a", cache);
        Script b = load("b", cache);
        load("a", cache);
        load("c", cache);
        assertSame(a, load("a", cache));
        assertNotSame(b, load("b", cache));
        assertNotSame(load("huge", cache), load("huge", cache));
    }

    @Test
    void aBudgetEndsAtTheSamePointWithAWarmCache() throws IOException {
        install("a", """
                class Box { #n; constructor(n) { this.#n = n; } get text() { return `${this.#n}`.replace(/1/g, 'I'); } }
                module.exports = (n) => new Function('box', 'return box.text')(new Box(n));
                """);
        Source source = new Source(
                "main.js",
                "const a = require('a'); for (let i = 0; i < 9000; i++) console.log(a(i));",
                folder.resolve("main.js"));
        Options options = Options.DEFAULTS.withBudget(1, 40_000);
        Prediction cold = Analyzer.predict(source, options);
        assertEquals(Ending.LIMIT, cold.orders().get(0).end());

        EditorSession session = new EditorSession();
        for (int edit = 0; edit < 3; edit++) {
            assertEquals(
                    cold.orders(),
                    Analyzer.forEditor(source, options, session).prediction().orders());
        }
    }
}
