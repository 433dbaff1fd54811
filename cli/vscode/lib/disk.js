'use strict';

const fs = require('node:fs/promises');

/**
 * A text that changes when one of the files that an answer rests on is created, changed or deleted.
 *
 * @param {import('./types').Answer} answer
 */
async function stampOf({ files, folders }) {
  const ofFile = file => fs.lstat(file).then(
    found => (found.isDirectory() ? 'folder' : [found.ino, found.size, found.mtimeMs]),
    () => null);
  const ofFolder = folder => fs.readdir(folder).catch(() => null);
  return JSON.stringify(await Promise.all([...files.map(ofFile), ...folders.map(ofFolder)]));
}

/** The analyzer names files by their real paths, and the editor by the links through which they were opened. */
async function withRealPaths(paths) {
  const real = await Promise.all(paths.map(path => fs.realpath(path).catch(() => path)));
  return new Set([...paths, ...real].map(comparable));
}

/** On Windows the editor spells a drive in lower case, and the system in upper case. */
function comparable(path) {
  return process.platform === 'win32' ? path.toLowerCase().replaceAll('/', '\\') : path;
}

module.exports = { comparable, stampOf, withRealPaths };
