package predictorder.analyzer.explain.findings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;

class FindingsTest {
    private static final String EMITTER = "const e = new (require('events'))(); ";
    private static final String BUTTON =
            "const b = document.createElement('button'); b.addEventListener('click', () => console.log('hit')); ";

    private static List<Diagnostic> findings(JsRuntime runtime, String program) {
        Options options = Options.DEFAULTS.withRuntime(runtime).withTracedOrder(Options.TRACE_NONE);
        return Analyzer.predict(Source.of("main.js", program), options).diagnostics();
    }

    private static void assertFinds(JsRuntime runtime, String program, String code, String words) {
        List<Diagnostic> found = findings(runtime, program);
        assertEquals(List.of(code), found.stream().map(Diagnostic::code).toList());
        assertTrue(found.get(0).message().contains(words), found.get(0).message());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " | ", quoteCharacter = '§', textBlock = """
            race | "t" or "i" | setTimeout(() => console.log('t')); setImmediate(() => console.log('i'));
            never-prints | never settles | new Promise(() => {}).then(() => console.log('a'));
            never-prints | await on line 1 | async function f() { await new Promise(() => {}); console.log('a'); } f();
            never-prints | never settles | function show() { console.log('a'); } new Promise(() => {}).then(show);
            never-prints | uncaught error | setTimeout(() => console.log('a')); throw new Error('x');
            never-prints | the program exits | setImmediate(() => console.log('a')); process.exit();
            unhandled-rejection | ends the process | Promise.reject(new Error('x'));
            starvation | setTimeout callback | setTimeout(console.log); (function f() { process.nextTick(f); })();
            called-not-passed | () => console.log('a') | Promise.resolve().then(console.log('a'));
            called-not-passed | () => greet() | function greet() { console.log('a'); } Promise.resolve().then(greet());
            undeclared-name | load, save. If this is a fragment | load(); made = 1; typeof absent; save(made, Math.PI);
            undeclared-name | const fs = require('fs'); | fs.readFile('a', () => {});
            undeclared-name | -r browser | process.nextTick(() => document.title);
            """)
    void firesOnNode(String code, String words, String program) {
        assertFinds(JsRuntime.NODE, program, code, words);
    }

    @Test
    void anEarlyEmitIsToldToWaitForTheNextTick() {
        String program = EMITTER + "e.emit('go');\ne.on('go', () => console.log('went'));";
        assertFinds(JsRuntime.NODE, program, "emitted-too-early", "ran before the on in line 2");
        assertFinds(JsRuntime.NODE, program, "emitted-too-early", "process.nextTick");
    }

    @Test
    void aTransactionIsReportedOnlyWhenItWaitsForSomethingElse() {
        String program = """
                const opening = indexedDB.open('shop');
                opening.onupgradeneeded = () => opening.result.createObjectStore('cart');
                opening.onsuccess = async () => {
                  const cart = opening.result.transaction('cart', 'readwrite').objectStore('cart');
                  await new Promise((resolve) => WAIT);
                  try { cart.put('tea', 1); } catch {}
                };
                """;
        assertFinds(
                JsRuntime.CHROME,
                program.replace("WAIT", "setTimeout(resolve)"),
                "inactive-transaction",
                "put() throws TransactionInactiveError: the transaction from line 4");
        for (String wait :
                List.of("resolve()", "cart.get(1).onsuccess = resolve", "resolve(cart.transaction.abort())")) {
            assertEquals(List.of(), findings(JsRuntime.CHROME, program.replace("WAIT", wait)));
        }
    }

    @Test
    void firesInABrowser() {
        assertFinds(JsRuntime.CHROME, "setImmediate(() => {});", "undeclared-name", "-r node");
        assertFinds(JsRuntime.CHROME, "Promise.reject(1);", "unhandled-rejection", "carries on");
        assertFinds(JsRuntime.CHROME, BUTTON, "never-clicked", "--click");
        assertEquals(List.of(), findings(JsRuntime.CHROME, BUTTON + "b.click();"));
    }

    @Test
    void theOtherHostIsMentionedOnlyIfNoneWasNamed() {
        String program = "setTimeout(() => console.log('one'), 1); setTimeout(() => console.log('zero'), 0);";
        assertFinds(null, program, "other-host", "\"zero\" prints where Node has \"one\"");
        assertEquals(List.of(), findings(JsRuntime.NODE, program));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "console.log(Math.random() < 0.5 ? 'a' : 'b');",
                "setTimeout(() => {}); setImmediate(() => console.log('only'));",
                "Promise.resolve().then(() => console.log('ok')).catch(e => console.log(e));",
                "Promise.reject(1).then(() => console.log('ok'), () => console.log('handled'));",
                "const p = Promise.reject(1); queueMicrotask(() => p.catch(() => console.log('in time')));",
                "async function f(a) { await 0; if (a) console.log('a'); } f(false); "
                        + "function unused() { console.log('b'); }",
                "clearTimeout(setTimeout(() => console.log('cleared'), 10));",
                "setTimeout(() => console.log('watchdog'), 1000).unref();",
                "const later = text => () => console.log(text); setTimeout(later('a')); "
                        + "setTimeout(console.log.bind(console, 'b'));",
                "if (typeof window !== 'undefined') window.alert('a');",
                "setInterval(() => console.log('tick'), 100); setTimeout(() => console.log('once'), 250);",
                "setTimeout(() => console.log([1, { a: 2 }]), 1 + 1);",
                EMITTER
                        + "process.nextTick(() => e.emit('go')); "
                        + "e.on('go', () => console.log('went')); e.emit('unheard');"
            })
    void staysQuietOnHealthyCode(String program) {
        assertEquals(List.of(), findings(null, program));
    }
}
