package predictorder.analyzer.testing.kit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.TestReport;

/** Module mocks and what is checked when a test ends. Each title starts with the verdict that the real runner confirms. */
class KitVerdictsTest {
    @TempDir
    Path folder;

    @Test
    void jestImitatesAModuleThatWasRequiredAboveTheMock() throws IOException {
        writeJestProject();
        assertVerdicts("auto.test.js", """
                const app = require('./app');
                const db = require('./db');
                jest.mock('./db');
                test('passes: values', () => {
                  expect([db.limit, db.list, app.get()]).toStrictEqual([5, [], undefined]);
                });
                test('passes: class', () => {
                  db.Db.prototype.find.mockReturnValue('fake');
                  expect(app.find()).toBe('fake');
                  expect(db.Db.mock.instances[0].find).toHaveBeenCalledTimes(1);
                });
                test('fails: count', () => { expect.assertions(2); expect(1).toBe(1); });
                test('fails: none', () => { expect.hasAssertions(); });
                test('undecided: snapshot', () => { expect(1).toMatchInlineSnapshot(`1`); });
                test('flaky: random', () => { expect(Math.random()).toBeLessThan(0.5); });
                """);
    }

    @Test
    void jestHoistsAFactoryWithItsConstants() throws IOException {
        writeJestProject();
        assertVerdicts("factory.test.js", """
                const app = require('./app');
                const NAME = 'n';
                const mockLoad = jest.fn(() => 'fake');
                jest.mock('./db', () => ({ ...jest.requireActual('./db'), name: NAME, load: () => mockLoad() }));
                test('passes: factory', () => { expect([app.get(), app.find()]).toEqual(['fake', 'real']); });
                """);
    }

    @Test
    void vitestHoistsMocksAboveImports() throws IOException {
        Files.writeString(folder.resolve("net.mjs"), "export const send = () => 'real'; export default 1;");
        Files.writeString(
                folder.resolve("use.mjs"), "import d, { send } from './net.mjs'; export const go = () => send(d);");
        assertVerdicts("hoisted.test.mjs", """
                import { go } from './use.mjs';
                import { test, expect, vi } from 'vitest';
                const { send } = vi.hoisted(() => ({ send: vi.fn((d) => 'fake' + d) }));
                let calls = 0;
                vi.mock('./net.mjs', () => ({ default: 2, send: (d) => (calls++, send(d)) }));
                test('passes: hoisted', () => { expect([go(), calls]).toEqual(['fake2', 1]); });
                test('passes: cleared', () => { expect(send).not.toHaveBeenCalled(); });
                test('fails: not awaited', () => { expect(Promise.resolve(1)).resolves.toBe(1); });
                test('fails: soft', () => { expect.soft(1).toBe(2); });
                test('passes: own count', ({ expect }) => { expect.assertions(1); expect(1).toBe(1); });
                """);
    }

    @Test
    void whatOnlyTheRealJestKnowsLeavesATestUndecided() throws IOException {
        writeJestProject();
        assertVerdicts("sandbox.test.js", """
                const caught = (f) => { try { f(); } catch (error) { return error; } };
                test('passes: thrown', () => { expect(() => expect(1).toBe(2)).toThrow(Error); });
                test('passes: own error', () => {
                  expect(Object.assign(new Error(), { code: 'ERR_MINE' })).toBeInstanceOf(Error);
                  expect(caught(() => null.x)).toBeInstanceOf(TypeError);
                });
                test('undecided: message', () => { expect(() => expect(1).toBe(2)).toThrow('Object.is equality'); });
                test('undecided: details', () => { expect(caught(() => expect(1).toBe(2)).matcherResult).toBeDefined(); });
                test('undecided: abort', async () => {
                  const sleep = require('timers/promises').setTimeout(1, 0, { signal: AbortSignal.abort() });
                  expect((await sleep.catch((error) => error)) instanceof Error).toBe(false);
                });
                """);
    }

    @Test
    void theClassOfWhatNodeMadeIsNotTheSandboxes() throws IOException {
        writeJestProject();
        assertVerdicts("realm.test.js", """
                const { EventEmitter } = require('events');
                const { setTimeout: sleep } = require('timers/promises');
                const path = require('path');
                const names = () => new EventEmitter().on('a', () => {}).eventNames();
                test('passes: own', async () => {
                  expect(Object.keys(path.parse('a'))).toBeInstanceOf(Array);
                  expect((async () => sleep(1))()).toBeInstanceOf(Promise);
                  expect(await Promise.all([sleep(1)])).toBeInstanceOf(Array);
                  expect(JSON.parse('{"a":{}}')).toStrictEqual({ a: {} });
                  expect(new WeakMap()).toBeInstanceOf(Object);
                });
                test('passes: made in a listener', () => {
                  let made;
                  new EventEmitter().on('a', () => { made = [{}].map((x) => x); }).emit('a');
                  expect([made instanceof Array, made[0] instanceof Object]).toEqual([true, true]);
                });
                test('passes: contents', () => {
                  expect(names()).toStrictEqual(['a']);
                  expect(structuredClone({ a: 1 })).toEqual({ a: 1 });
                });
                test('passes: classes that are the same', () => {
                  class Mine extends EventEmitter {}
                  expect([names().constructor.name, [].constructor]).toEqual(['Array', Array]);
                  expect(new EventEmitter().constructor).toBe(EventEmitter);
                  expect(Object.getPrototypeOf(new Mine())).toBe(Mine.prototype);
                });
                test('undecided: constructor', () => { expect(names().constructor).toBe(Array); });
                test('undecided: computed', () => { expect(sleep(1)['constructor']).toBe(Promise); });
                test('undecided: pattern', () => { const { constructor: c } = names(); expect(c).toBe(Array); });
                test('undecided: property', () => { expect(names()).toHaveProperty('constructor', Array); });
                test('undecided: error', () => {
                  try { path.join(1); } catch (error) { expect(error.constructor).toBe(TypeError); }
                });
                test('undecided: prototype', () => { expect(Object.getPrototypeOf(names())).toBe(Array.prototype); });
                test('undecided: proto', () => { expect(path.parse('a').__proto__).toBe(Object.prototype); });
                test('undecided: ancestor', () => { expect(Array.prototype.isPrototypeOf(names())).toBe(true); });
                test('undecided: array', () => { expect(names() instanceof Array).toBe(true); });
                test('undecided: derived', () => { expect(names().map(String)).toEqual(expect.any(Array)); });
                test('undecided: promise', () => { expect(sleep(1)).toBeInstanceOf(Promise); });
                test('undecided: instance', () => { expect(new EventEmitter()).toBeInstanceOf(Object); });
                test('undecided: object', () => { expect(structuredClone({ a: 1 })).toStrictEqual({ a: 1 }); });
                test('undecided: set', () => { expect(structuredClone(new Set())).toEqual(new Set()); });
                test('undecided: assert', () => { require('assert').deepStrictEqual(names(), ['a']); });
                """);
    }

    @Test
    void aCopyOfTheEnvironmentKeepsItsVariables() throws IOException {
        writeJestProject();
        assertVerdicts("env.test.js", """
                const before = process.env;
                beforeEach(() => { process.env = { ...before, MODE: 'a' }; });
                test('passes: set', () => { expect([process.env.MODE, process.env.NODE_ENV]).toEqual(['a', 'test']); });
                test('passes: apart', () => {
                  process.env.NODE_ENV = 1;
                  delete process.env.HOME;
                  const again = { ...process.env };
                  expect([before.NODE_ENV, again.NODE_ENV, 'HOME' in again]).toEqual(['test', 1, false]);
                });
                test('undecided: inherited', () => { expect(process.env.HOME).toBeDefined(); });
                """);
    }

    @Test
    void mochaTakesTheTddInterfaceAndTheImportsOfTsNode() throws IOException {
        Files.writeString(folder.resolve("package.json"), "{ \"devDependencies\": { \"mocha\": \"10\" } }");
        Files.writeString(folder.resolve(".mocharc.json"), "{ \"ui\": \"tdd\", \"require\": \"ts-node/register\" }");
        Files.writeString(folder.resolve("tsconfig.json"), "{ \"compilerOptions\": { \"strict\": true } }");
        Files.writeString(folder.resolve("one.ts"), "export const one = () => 1;");
        assertVerdicts("tdd.ts", """
                import * as assert from 'assert';
                import * as numbers from './one';
                let calls = '';
                suiteSetup(() => { calls += 'S'; });
                setup(() => { calls += 's'; });
                teardown(() => { calls += 't'; });
                test('passes: first', () => { assert(calls === 'Ss'); });
                test('fails: second', () => { assert(calls !== 'Ssts'); });
                test('undecided: stub', () => { (numbers as any).one = () => 2; });
                """);
    }

    @Test
    void mochaIgnoresAnUnhandledRejection() throws IOException {
        Files.writeString(folder.resolve("package.json"), "{ \"devDependencies\": { \"mocha\": \"10\" } }");
        Path installed = Files.createDirectories(folder.resolve("node_modules/mocha"));
        Files.writeString(installed.resolve("package.json"), "{ \"version\": \"10.8.2\" }");
        assertVerdicts("rejection.js", """
                it('passes: unhandled', (done) => { Promise.reject(new Error('x')); setTimeout(done, 20); });
                """);
    }

    @Test
    void theTestFunctionOfNodeIsItsModule() throws IOException {
        assertVerdicts("module.test.js", """
                const { test } = require('node:test');
                test.test('passes: same', (t) => { t.assert.strictEqual(test.it, require('node:test')); });
                """);
    }

    private void writeJestProject() throws IOException {
        Files.writeString(folder.resolve("package.json"), "{ \"devDependencies\": { \"jest\": \"30.5.2\" } }");
        Files.writeString(folder.resolve("db.js"), """
                class Db { find() { return 'real'; } }
                module.exports = { Db, limit: 5, list: [1], async load() { return 'real'; } };
                """);
        Files.writeString(folder.resolve("app.js"), """
                const db = require('./db');
                exports.get = () => db.load();
                exports.find = () => new db.Db().find();
                """);
    }

    private void assertVerdicts(String name, String text) throws IOException {
        Path path = Files.writeString(folder.resolve(name), text);
        TestReport report = Analyzer.judgeTests(new Source(Source.of(name, text).file(), path), Options.DEFAULTS);
        assertTrue(report.tests().size() > 0, () -> report.diagnostics().toString());
        for (TestReport.Test test : report.tests()) {
            String expected = test.name().substring(0, test.name().indexOf(':'));
            assertEquals(expected, test.verdict().name().toLowerCase(Locale.ROOT), test.name());
        }
    }
}
