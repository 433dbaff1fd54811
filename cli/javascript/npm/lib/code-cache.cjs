// Keeps V8's bytecode for the analyzer between runs, which halves a start. Without a folder to write to, runs are slower.
'use strict';
const fs = require('node:fs');
const path = require('node:path');

const ENDING = '.v8cache';
const MOST_KEPT = 4;

/** @param {string} script */
exports.of = script => {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, '.cache'));
  if (!caches) return undefined;
  const folder = path.join(caches, 'predict-order');
  // V8 checks only the length of the source, so the name must tell one build from another.
  const { ino, size, ctimeMs } = fs.statSync(script);
  const file = path.join(folder, [process.version, process.arch, ino, size, ctimeMs].join('-') + ENDING);
  return {
    read() {
      try {
        return fs.readFileSync(file);
      } catch {
        return undefined;
      }
    },

    /**
     * Written under another name and then renamed, so that a run at the same time never sees half of it.
     * @param {() => Buffer} compile
     */
    write(compile) {
      const draft = `${file}.${process.pid}-${require('node:worker_threads').threadId}`;
      try {
        fs.mkdirSync(folder, { recursive: true });
        // Compiling is slow, so first learn whether the folder takes a file.
        fs.writeFileSync(draft, '');
        fs.writeFileSync(draft, compile());
        fs.renameSync(draft, file);
        removeOldest(folder);
      } catch {
        // The next run tries again.
      }
    },
  };
};

/** @param {string} folder */
function removeOldest(folder) {
  const files = fs.readdirSync(folder).filter(name => name.includes(ENDING)).map(name => path.join(folder, name));
  files.sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const old of files.slice(MOST_KEPT)) fs.rmSync(old, { force: true });
}
