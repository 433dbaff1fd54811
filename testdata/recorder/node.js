// Runs a program on one major version of Node.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LONGEST_RUN_MS, MOST_LINES, cutShort, executables } from './runs.js';

export function openNode(runtime) {
  const majorOf = (path) => parseInt(execFileSync(path, ['--version'], { encoding: 'utf8' }).slice(1));
  const node = executables(runtime, 'node').find((path) => `node${majorOf(path)}` === runtime);
  if (!node) throw new Error(`found no ${runtime} in JS_RUNTIMES or PATH`);
  const major = majorOf(node);
  return { run: (program) => run(node, loaderFor(program, major), program) };
}

/** The options that load tsx, for a program that this Node cannot run by itself. */
function loaderFor(program, major) {
  const needsTsx = /\.[jt]sx$/.test(program)
    || (/\.[cm]?ts$/.test(program) && major < 22)
    || readFileSync(program, 'utf8').includes('@record-with tsx');
  return needsTsx ? ['--import', import.meta.resolve('tsx')] : [];
}

function launchOf(program) {
  const file = program.replace(/\.[^.]+$/, '.launch.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

async function run(node, loader, program) {
  const { env = {}, args = [], input } = launchOf(program);
  const stdin = input ? openSync(join(dirname(program), input)) : 'ignore';
  const child = spawn(node, [...loader, basename(program), ...args], {
    cwd: dirname(program),
    env: Object.fromEntries(Object.entries({ ...process.env, ...env }).filter(([name]) => env[name] !== '')),
    stdio: [stdin, 'pipe', 'ignore'],
    timeout: LONGEST_RUN_MS,
    killSignal: 'SIGKILL',
  });
  if (input) closeSync(stdin);
  const lines = [''];
  child.stdout.setEncoding('utf8').on('data', (text) => {
    lines.push(...(lines.pop() + text).split('\n'));
    if (lines.length > MOST_LINES + 1) child.kill('SIGKILL');
  });
  const [exit] = await once(child, 'close');
  if (lines.at(-1) === '') lines.pop();
  return exit === null || lines.length > MOST_LINES ? cutShort(lines) : { lines, exit };
}
