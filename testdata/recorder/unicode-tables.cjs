// Writes the Unicode tables of the regular expression parser from what real Nodes answer.
// Usage: node unicode-tables.cjs OLDER_NODE...   Run it on the newest Node, and name Node 10, 12 and 18.
'use strict';
const { execFileSync } = require('child_process');
const fs = require('fs');
const path = require('path');

const FOLDER = path.join(__dirname, '../../grammar/src/main/resources/unicode');
const END = 0x110000;
const ZWJ = '\u200d';

const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
const textOf = (points) => points.map((point) => String.fromCodePoint(point)).join('');
const pointsOf = (text) => Array.from(text, (character) => character.codePointAt(0));

// Cut where a lead surrogate would meet a trail, and where characters become two units wide.
const BLOCKS = [[0, 0xdc00], [0xdc00, 0x10000], [0x10000, END]]
  .map(([from, to]) => ({ from, width: from > 0xffff ? 2 : 1, text: textOf(range(from, to)) }));

/** Where the property's ranges start and end, or null if this Node does not know the name. */
function boundsOf(name) {
  let runs;
  try {
    runs = new RegExp(`(\\p{${name}}{1,4096})|\\P{${name}}{1,4096}`, 'uy');
  } catch (refused) {
    return null;
  }
  const bounds = [];
  for (const { from, width, text } of BLOCKS) {
    for (let run = runs.exec(text); run; run = runs.exec(text)) {
      if ((run[1] !== undefined) !== (bounds.length % 2 === 1)) bounds.push(from + run.index / width);
    }
  }
  return bounds.length % 2 === 1 ? [...bounds, END] : bounds;
}

function membersOf(bounds) {
  const members = [];
  for (let i = 0; i < bounds.length; i += 2) for (let c = bounds[i]; c < bounds[i + 1]; c++) members.push(c);
  return members;
}

/** No API lists the names, but ICU keeps them together in the executable. */
function candidateNames() {
  const executable = fs.readFileSync(process.execPath);
  const middle = executable.indexOf('scx\0Script_Extensions\0');
  const words = new Set(executable.latin1Slice(middle - 30000, middle + 30000).match(/[A-Za-z]\w*/g));
  return ['Any', 'ASCII', 'Assigned', ...words].flatMap((word) => [word, `sc=${word}`, `scx=${word}`]);
}

/** For each cased character, those that it matches under the flags. */
function caseMatches(cased, flags) {
  const text = textOf(cased);
  return cased.map((point) => pointsOf((text.match(new RegExp(textOf([point]), 'g' + flags)) || []).join('')));
}

/** Whether a backreference takes each character for its other cases, which old Nodes decide by other rules. */
function referenceMatches(cased) {
  return cased.map((point) => textOf([point]))
    .map((one) => [one.toLowerCase(), one.toUpperCase()].map((other) => /^(.)\1$/i.test(one + other)));
}

function answers({ names, cased }) {
  const cases = [caseMatches(cased, 'i'), caseMatches(cased, 'iu'), referenceMatches(cased)];
  return { version: process.versions.unicode, bounds: names.map(boundsOf), cases };
}

/** The properties of strings cannot be listed either, so every sequence of a likely shape is tried. */
function emojiSequences() {
  const all = (name) => membersOf(boundsOf(name)).map((point) => textOf([point]));
  const join = (...parts) => parts.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)));
  const having = (name, texts) => texts.filter(RegExp.prototype.test, new RegExp(`^\\p{${name}}$`, 'v'));
  const tags = range(0xe0061, 0xe007b).map((point) => textOf([point]));
  const basic = having('Basic_Emoji', join(all('Emoji'), ['', '\ufe0f']));
  const toned = having('RGI_Emoji_Modifier_Sequence', join(all('Emoji'), all('Emoji_Modifier')));
  const parts = [...basic, ...toned];
  const people = parts.filter((part) => /^[👨👩🧑]/u.test(part));
  const joined = (heads, ...tails) => heads.flatMap((head) => having('RGI_Emoji_ZWJ_Sequence', join([head + ZWJ], ...tails)));
  const pairs = joined(parts, parts);
  const triples = [...joined(pairs, parts), ...joined(people, basic, [ZWJ], people), ...joined(people, people, [ZWJ], basic)];
  const longest = [...joined(triples, basic), ...joined(people, [`❤️${ZWJ}💋${ZWJ}`], people)];
  return {
    Basic_Emoji: basic,
    Emoji_Keycap_Sequence: having('Emoji_Keycap_Sequence', join(all('Emoji'), ['\ufe0f\u20e3'])),
    RGI_Emoji_Modifier_Sequence: toned,
    RGI_Emoji_Flag_Sequence: having('RGI_Emoji_Flag_Sequence', join(all('RI'), all('RI'))),
    RGI_Emoji_Tag_Sequence: having('RGI_Emoji_Tag_Sequence', join(['🏴\u{e0067}\u{e0062}'], tags, tags, tags, ['\u{e007f}'])),
    RGI_Emoji_ZWJ_Sequence: [...new Set([...pairs, ...triples, ...longest])],
  };
}

/** The bounds of the characters for which any of the other bounds give another answer than ours. */
function differences(ours, others) {
  const flips = others.map((theirs) => [...ours, ...theirs].sort((a, b) => a - b));
  return boundsAround(flips.flatMap(membersOf));
}

function boundsAround(points) {
  const members = new Set(points);
  return [...members].sort((a, b) => a - b)
    .flatMap((point) => [...(members.has(point - 1) ? [] : [point]), ...(members.has(point + 1) ? [] : [point + 1])]);
}

/** What differs on any of the Nodes, of which the last is the oldest. A property that one refuses differs everywhere. */
function changes({ names, cased }, ours, nodes) {
  const version = nodes[nodes.length - 1].version;
  const recased = cased.filter((point, i) => point > 0x7f &&
    nodes.some((node) => node.cases.some((table, t) => String(table[i]) !== String(ours.cases[t][i]))));
  const properties = names.map((name, i) => {
    const theirs = nodes.map((node) => node.bounds[i]);
    return [name, theirs.includes(null) ? [0, END] : differences(ours.bounds[i], theirs)];
  });
  return [['case', boundsAround(recased)], ...properties]
    .filter(([, bounds]) => bounds.length > 0)
    .map(([name, bounds]) => [[`${version} ${name}`], encode(bounds)]);
}

const encode = (numbers) => numbers.map((number, i) => (number - (numbers[i - 1] || 0)).toString(36)).join(' ');

function write(name, rows) {
  const header = `# Unicode ${process.versions.unicode} as Node answers. Written by testdata/recorder/unicode-tables.cjs.\n`;
  fs.writeFileSync(path.join(FOLDER, name), header + rows.map(([names, data]) => `|${names.join('|')}|:${data}\n`).join(''));
}

function main(olderNodes) {
  const byBounds = new Map();
  for (const name of new Set(candidateNames())) {
    const bounds = boundsOf(name);
    if (bounds) byBounds.set(encode(bounds), [...(byBounds.get(encode(bounds)) || []), name]);
  }
  const rows = [...byBounds].map(([data, names]) => [names, data]);
  const categories = rows.flatMap(([names]) => names).filter((name) => !name.includes('=') && boundsOf(`gc=${name}`));
  rows.forEach(([names]) => names.push(...names.filter((name) => categories.includes(name)).map((name) => `gc=${name}`)));
  write('properties.txt', rows);

  const cased = [...new Set([...membersOf(boundsOf('CWCM')), ...membersOf(boundsOf('Cased'))])].sort((a, b) => a - b);
  const question = { names: rows.map(([names]) => names[0]), cased };
  const ours = answers(question);
  write('case.txt', ['i', 'iu'].flatMap((flags, t) => {
    const rings = cased.map((point, i) => [point, ours.cases[t][i]]).filter(([, ring]) => ring.length > 1);
    const next = rings.map(([point, ring]) => ring[(ring.indexOf(point) + 1) % ring.length]);
    return [[[`${flags} cased`], encode(rings.map(([point]) => point))], [[`${flags} next`], encode(next)]];
  }));

  const older = olderNodes
    .map((node) => JSON.parse(execFileSync(node, [__filename, '--answer'], { input: JSON.stringify(question), maxBuffer: 1e8 })))
    .sort((a, b) => b.version - a.version);
  write('changes.txt', [older.slice(0, 1), older].flatMap((nodes) => changes(question, ours, nodes)));
  write('emoji.txt', Object.entries(emojiSequences())
    .map(([name, texts]) => [[name], encode(texts.sort().flatMap((text) => [...pointsOf(text), 0]))]));
}

if (process.argv[2] === '--answer') console.log(JSON.stringify(answers(JSON.parse(fs.readFileSync(0, 'utf8')))));
else main(process.argv.slice(2));
