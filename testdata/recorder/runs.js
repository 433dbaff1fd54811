// What the runners for Node and for browsers share.
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

export const LONGEST_RUN_MS = 8000;
export const MOST_LINES = 200;
const LINES_WHEN_CUT = 20;

/** The record of a program that was stopped because it ran too long or printed too much. */
export const cutShort = (lines) => ({ lines: lines.slice(0, LINES_WHEN_CUT), cut: true });

/** The executables of these names, from the folders of JS_RUNTIMES and then of PATH. */
export function executables(...names) {
  const folders = [process.env.JS_RUNTIMES, process.env.PATH].join(delimiter).split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => names.map((name) => resolve(folder, name))).filter((path) => existsSync(path));
}
