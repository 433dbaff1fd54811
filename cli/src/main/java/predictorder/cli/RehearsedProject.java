package predictorder.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** A temporary project with a package, TypeScript and a test, for the {@link Rehearsal}. */
final class RehearsedProject implements AutoCloseable {
    private static final Map<String, String> FILES = Map.of(
            "package.json", """
            {"type": "module", "private": true, "files": [1, null]}
            """,
            "node_modules/tool/package.json", """
            {"exports": {".": {"browser": "./none.js", "default": "./index.js"}}}
            """,
            "node_modules/tool/index.js", """
            function pause(time) { return new Promise(resolve => setTimeout(resolve, Math.pow(time, 2))); }
            Object.defineProperty(exports, '__esModule', { value: true });
            exports.pause = pause;
            """,
            "main.ts", """
            import { pause } from 'tool';
            import { readFile } from 'node:fs/promises';
            let total: number = Number('1.5');
            const add = async (time: number) => { const old = total; await pause(time); total = old + 1; };
            await Promise.all([add(1), add(2), readFile('package.json', 'utf8')]);
            console.log(JSON.stringify(JSON.parse(`[${total.toFixed(1)}]`)), new URL('http://a/b').host, new Date(0));
            """,
            "main.test.js", """
            import test from 'node:test';
            import assert from 'node:assert';
            test('adds', async () => assert.deepStrictEqual([await 1], [1]));
            """);

    final Path folder = Files.createTempDirectory("predict-order");

    RehearsedProject() throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path path : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
