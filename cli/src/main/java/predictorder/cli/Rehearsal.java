package predictorder.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Loads the classes that ordinary runs need. The launcher lists them, to make a class archive for fast starts. */
public final class Rehearsal {
    private static final String QUIZ = """
            class Job { #name; constructor(name) { this.#name = name; } get name() { return this.#name; } }
            async function work({ name }, ...rest) {
              console.log(`start ${name}`, rest, { a: [1, 2.5] });
              try { await Promise.reject(new Error('no')); } catch (e) { console.error(e.message); }
              return Promise.all([1, new Promise(resolve => setTimeout(resolve, 10))]);
            }
            for (let i = 0; i < 2; i++) setTimeout(() => console.log('timer', i), 0);
            for (const name of ['a']) work(new Job(name)).then(function () { console.log('done'); }).finally(() => {});
            queueMicrotask(() => console.log(typeof /a/.test('a')));
            """;
    private static final String LINES = """
            setTimeout(() => console.log('timer'));
            Promise.resolve().then(() => console.log('then done'));
            console.log('start');
            """;
    private static final String RACE = """
            const EventEmitter = require('events');
            process.nextTick(() => new EventEmitter().on('a', console.log).emit('a', 'tick'));
            setInterval(() => console.log('interval'), 0);
            setImmediate(() => console.log('immediate'));
            """;
    private static final String PAGE = "<p id=a></p><script>document.querySelector('#a').click();" + QUIZ + "</script>";

    private Rehearsal() {}

    public static void main(String[] jarPath) throws IOException, InterruptedException, ClassNotFoundException {
        ofQuizzes();
        rehearse(RACE, "-", "--lang", "zh", "--fail-on-race");
        rehearse(RACE, "-", "-e", QUIZ, "--format", "plain", "--max-steps", "1e5");
        rehearse(PAGE, "--stdin-filename", "page.html", "--format", "html");
        rehearse("console.log(1); console.log(2);", "check", "-", "--json", "--answer", "1, 2");
        rehearse(RACE, "why", "-", "tick", "immediate");
        rehearse(RACE, "compare", "-");
        rehearse(QUIZ, "compare", "-");
        rehearse("", "/dev/null");
        rehearse("", "--help");
        ofProject();
        loadOwnClasses(jarPath[0]);
    }

    /** The commonest commands. */
    public static void ofQuizzes() throws InterruptedException {
        rehearse(QUIZ, "-");
        rehearse(QUIZ, "-", "--json", "-r", "node24");
        rehearse(QUIZ, "check", "-", "--answer", "1. start a, timer 0");
        rehearse(LINES, "check", "-", "--answer", "start, then done, timer");
    }

    private static void ofProject() throws IOException, InterruptedException {
        try (RehearsedProject project = new RehearsedProject()) {
            rehearse("", project.folder.resolve("main.ts").toString());
            rehearse("", "test", project.folder.toString());
            rehearse("", project.folder.toString());
        }
    }

    private static void rehearse(String program, String... words) throws InterruptedException {
        InputStream stdin = new ByteArrayInputStream(program.getBytes(StandardCharsets.UTF_8));
        new Main(List.of(words), stdin, OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false)
                .execute();
    }

    /** Programs differ in the builtins that they use, and a class in the archive costs nothing until it is needed. */
    private static void loadOwnClasses(String jarPath) throws IOException, ClassNotFoundException {
        try (JarFile jar = new JarFile(jarPath)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if ((name.startsWith("predictorder/") || name.startsWith("com/oracle/")) && name.endsWith(".class")) {
                    Class.forName(
                            name.replace(".class", "").replace('/', '.'), false, Rehearsal.class.getClassLoader());
                }
            }
        }
    }
}
