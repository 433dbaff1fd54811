#!/usr/bin/env node
// Runs programs on real runtimes and writes what they print beside them. See ../README.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openBrowser } from './browser.js';
import { openNode } from './node.js';

const USAGE = 'usage: node testdata/recorder/record.js [--on node24,chrome,firefox] [--runs 10] [--add] PROGRAM...';

const recordingOf = (program) => program.replace(/\.[^.]+$/, '.observed.json');

function load(program) {
  return existsSync(recordingOf(program)) ? JSON.parse(readFileSync(recordingOf(program), 'utf8')) : {};
}

/** One output to a line, so that a change to a recording reads well in a diff. */
function save(program, recording) {
  const section = (runtime) =>
    `  "${runtime}": [\n    ${recording[runtime].map((output) => JSON.stringify(output)).join(',\n    ')}\n  ]`;
  writeFileSync(recordingOf(program), `{\n${Object.keys(recording).sort().map(section).join(',\n')}\n}\n`);
}

/** The distinct outputs of several runs, with their counts, the most frequent first. */
async function sample(runner, program, runs, earlier) {
  const counts = new Map(earlier.map(({ count, ...output }) => [JSON.stringify(output), count]));
  for (let run = 0; run < runs; run++) {
    const output = JSON.stringify(await runner.run(program));
    counts.set(output, (counts.get(output) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([output, count]) => ({ count, ...JSON.parse(output) }));
}

/** The programs to run on each runtime: those named, or else those that a program was recorded on before. */
function plan(programs, named) {
  const work = new Map();
  for (const program of programs) {
    const isProgram = /\.([cm]?[jt]s|[jt]sx|html)$/.test(program) && existsSync(program);
    if (!isProgram) throw new Error(`${program} is not a program`);
    const runtimes = named?.split(',') ?? Object.keys(load(program));
    if (runtimes.length === 0) throw new Error(`${program} has no recording yet: name its runtimes with --on`);
    for (const runtime of runtimes) {
      if (!/^(node\d\d|chrome|firefox)$/.test(runtime)) throw new Error(`unknown runtime ${runtime}\n${USAGE}`);
      work.set(runtime, [...(work.get(runtime) ?? []), program]);
    }
  }
  return work;
}

try {
  const { values: options, positionals: programs } = parseArgs({
    allowPositionals: true,
    options: { on: { type: 'string' }, runs: { type: 'string', default: '10' }, add: { type: 'boolean' } },
  });
  if (programs.length === 0 || !/^[1-9]\d*$/.test(options.runs)) throw new Error(USAGE);
  for (const [runtime, batch] of plan(programs, options.on)) {
    const runner = runtime.startsWith('node') ? openNode(runtime) : await openBrowser(runtime);
    try {
      for (const program of batch) {
        const recording = load(program);
        const earlier = (options.add && recording[runtime]) || [];
        recording[runtime] = await sample(runner, program, Number(options.runs), earlier);
        save(program, recording);
        console.log(`${program} on ${runtime}: ${recording[runtime].map(({ count }) => count).join(' + ')} runs`);
      }
    } finally {
      await runner.close?.();
    }
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
