'use strict';

// VsCodeExtensionIT runs this. EXTENSION is the unpacked extension, and LAUNCHER starts predict-order on Java.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');
const { setTimeout: sleep } = require('node:timers/promises');
const { isDeepStrictEqual } = require('node:util');
const { Editor } = require('./editor');

const { EXTENSION, LAUNCHER } = process.env;
const QUIZ = "setTimeout(() => console.log('later'));\nconsole.log('first');\n";
const RACE = "setTimeout(() => console.log('timeout'));\nsetImmediate(() => console.log('immediate'));\n";

function start(t, options, extension = EXTENSION) {
  const editor = new Editor(extension, options);
  t.after(() => editor.quit());
  return editor;
}

function folderWith(t, files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'predict-order-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  Object.entries(files).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text, { mode: 0o755 }));
  return name => path.join(folder, name);
}

async function eventually(actual, expected) {
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline && !isDeepStrictEqual(await actual(), expected)) {
    await sleep(20);
  }
  assert.deepEqual(await actual(), expected);
}

for (const [analyzer, settings] of Object.entries({ 'built in': {}, 'on Java': { path: LAUNCHER } })) {
  test(`${analyzer}: hints, hovers and diagnostics follow edits and imported files`, async t => {
    const editor = start(t, { settings, language: 'zh-cn' });
    const quiz = editor.open(QUIZ);
    await eventually(() => editor.labels(quiz), ['#2', '#1']);
    assert.match(await editor.hover(quiz, 0, 20), /输出“later”，位于 #2/);
    assert.equal(await editor.hover(quiz, 0, 2), undefined);

    editor.edit(quiz, RACE);
    await eventually(() => editor.labels(quiz), ['#1 竞态', '#2 竞态']);
    await eventually(() => editor.codes(quiz), ['race']);
    editor.close(quiz);
    assert.deepEqual(editor.codes(quiz), []);

    const file = folderWith(t, { 'helper.js': 'module.exports = task => task();' });
    const main = editor.open(QUIZ.replace('setTimeout', "require('./helper')"), { file: file('main.js') });
    await eventually(() => editor.labels(main), ['#1', '#2']);
    const refreshes = editor.refreshes;
    fs.writeFileSync(file('helper.js'), 'module.exports = setTimeout;');
    editor.reportChanged(file('helper.js'));
    await eventually(() => editor.refreshes > refreshes, true);
    await eventually(() => editor.labels(main), ['#2', '#1']);
    assert.deepEqual([editor.warnings, editor.log], [[], '']);
  });
}

test('an import counts with its unsaved edits, and when it changes unwatched', async t => {
  const editor = start(t);
  const file = folderWith(t, { 'helper.js': 'module.exports = task => task();' });
  const main = editor.open(QUIZ.replace('setTimeout', "require('./helper')"), { file: file('main.js') });
  await eventually(() => editor.labels(main), ['#1', '#2']);

  const helper = editor.open('module.exports = task => task();', { file: file('helper.js') });
  editor.edit(helper, 'module.exports = setTimeout;');
  await eventually(() => editor.labels(main), ['#2', '#1']);
  editor.close(helper);
  await eventually(() => editor.labels(main), ['#1', '#2']);

  await sleep(500);
  fs.writeFileSync(file('helper.js'), 'module.exports = queueMicrotask;');
  editor.focus();
  await eventually(() => editor.labels(main), ['#2', '#1']);
});

test('types, and recursion 5,000 calls deep, are followed', async t => {
  const editor = start(t);
  const text = 'const down = (n: number): number => n && down(n - 1) + 1;\nconsole.log(down(5000));';
  const deep = editor.open(text, { languageId: 'typescript' });
  await eventually(() => editor.labels(deep), ['#1']);
  assert.match(await editor.hover(deep, 1, 0), /^Prints "5000"/);
});

test('what a program prints is no markup in a hover', async t => {
  const editor = start(t);
  const quiz = editor.open("console.log('![x](https://a.invalid) <b>');");
  await eventually(() => editor.labels(quiz), ['#1']);
  assert.ok((await editor.markdownAt(quiz, 0, 0)).includes(String.raw`\!\[x\]\(https\:\/\/a\.invalid\) \<b\>`));
});

test('a slow analysis leaves no old hints, and makes way for other documents and for an edit', async t => {
  // Every real analysis ends, so this copy of the extension gets an analyzer that can hang or crash.
  const copy = folderWith(t, {})('extension');
  fs.cpSync(EXTENSION, copy, { recursive: true });
  fs.writeFileSync(path.join(copy, 'engine', 'engine.cjs'), `exports.load = () => ({ annotate(request) {
    const { text } = JSON.parse(request);
    while (text === 'hang');
    if (text === 'crash') throw new Error('crashed');
    const start = { line: 0, character: 0 };
    const hints = [{ range: { start, end: start }, label: text, hover: text }];
    return JSON.stringify({ hints, diagnostics: [], files: [], folders: [], badSettings: [] });
  } });`);
  const editor = start(t, {}, copy);
  const slow = editor.open('before');
  await eventually(() => editor.labels(slow), ['before']);
  editor.edit(slow, 'hang');
  assert.deepEqual(await editor.labels(slow), []);
  const other = editor.open('other');
  await eventually(() => editor.labels(other), ['other']);
  editor.edit(slow, 'crash');
  await eventually(() => editor.log, 'Error: crashed\n');
  editor.edit(slow, 'after');
  await eventually(() => editor.labels(slow), ['after']);
});

test('a syntax error is shown only while the editor does not show it', async t => {
  const editor = start(t);
  const broken = editor.open('console.log(1);\nconsole.log(;\n');
  editor.reportError(broken, 0, 2304);
  await eventually(() => editor.codes(broken), ['syntax-error']);
  editor.reportError(broken, 2, 1005);
  await eventually(() => editor.codes(broken), []);
});

test('a bad setting is named once, and a changed one applies at once', async t => {
  const editor = start(t, { settings: { runtime: 'deno' } });
  const quiz = editor.open("console.log(typeof window);\nif (typeof window === 'object') console.log('page');");
  editor.open(QUIZ);
  await eventually(() => editor.warnings.length, 1);
  editor.configure({ runtime: 'firefox' });
  await eventually(() => editor.labels(quiz), ['#1', '#2']);
  assert.match(await editor.hover(quiz, 0, 0), /Firefox/);
  assert.match(editor.warnings.join('\n'), /^predictOrder\.runtime cannot be "deno".*$/);
});

test('a wrong path is named, and the built-in analyzer takes over', async t => {
  const file = folderWith(t, {
    'needs-java': '#!/bin/sh\necho "Java is needed." >&2\nexit 2\n',
    chatty: '#!/bin/sh\nprintf "hello\\r\\n\\r\\n"\nwhile read -r line; do :; done\n',
  });
  const causes = { missing: 'ENOENT', 'chatty/below': 'ENOTDIR', 'needs-java': 'Java is needed.', chatty: 'JSON' };
  for (const [name, cause] of Object.entries(causes)) {
    const editor = start(t, { settings: { path: file(name) } });
    await eventually(() => editor.warnings.length, 1);
    for (const part of ['predictOrder.path', file(name), cause]) {
      assert.ok(editor.warnings[0].includes(part), editor.warnings[0]);
    }
    if (name === 'missing') {
      const quiz = editor.open(QUIZ);
      await eventually(() => editor.labels(quiz), ['#2', '#1']);
    }
  }
});

test('Restricted Mode gives hints and starts no launcher', async t => {
  const file = folderWith(t, { launcher: '#!/bin/sh\n: >"$0.started"\n' });
  const editor = start(t, { settings: { path: file('launcher') }, isTrusted: false });
  const quiz = editor.open(QUIZ);
  await eventually(() => editor.labels(quiz), ['#2', '#1']);
  assert.deepEqual([fs.existsSync(file('launcher.started')), editor.warnings], [false, []]);
});
