// What the analyzer may ask of the computer. Machine.java describes each method.
'use strict';
const fs = require('node:fs');

/**
 * @template T, F
 * @param {() => T} action
 * @param {F} onFailure
 */
function attempt(action, onFailure) {
  try {
    return action();
  } catch {
    return onFailure;
  }
}

/**
 * A pipe or a terminal may be set not to block, by any process that shares it. Then the only way to wait is to retry.
 * @param {() => number} transfer
 */
function blocking(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** @param {fs.Stats | undefined} stats */
function entryOf(stats) {
  if (!stats) return null;
  const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'other';
  return { kind, size: stats.size, key: `${stats.dev}:${stats.ino}`, modified: stats.mtimeMs };
}

module.exports = {
  windows: process.platform === 'win32',
  workingFolder: () => process.cwd(),
  language() {
    const { LC_ALL, LC_MESSAGES, LANG } = process.env;
    return LC_ALL || LC_MESSAGES || LANG || (this.windows ? new Intl.Collator().resolvedOptions().locale : 'en');
  },
  /** @param {string} name */
  variable: name => process.env[name] ?? null,
  /** @type {(path: string, followLinks: boolean) => ReturnType<typeof entryOf>} */
  entry: (path, followLinks) =>
    attempt(() => entryOf((followLinks ? fs.statSync : fs.lstatSync)(path, { throwIfNoEntry: false })), null),
  /** @param {string} path */
  list: path => attempt(() => fs.readdirSync(path), null),
  /** @param {string} path */
  realPath: path => attempt(() => fs.realpathSync.native(path), null),
  /** @param {string} path */
  linkTarget: path => attempt(() => fs.readlinkSync(path), null),
  /** @param {string} path */
  open: path => attempt(() => fs.openSync(path, 'r'), -1),
  /** @param {number} descriptor */
  close: descriptor => attempt(() => fs.closeSync(descriptor), undefined),

  /** @type {(descriptor: number, into: Int8Array) => number} */
  read(descriptor, into) {
    try {
      return blocking(() => fs.readSync(descriptor, into));
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      return /** @type {NodeJS.ErrnoException} */ (error).code === 'EOF' ? 0 : -1;
    }
  },

  /** @type {(descriptor: number, bytes: Int8Array) => string | null} */
  write(descriptor, bytes) {
    try {
      for (let done = 0; done < bytes.length; ) done += blocking(() => fs.writeSync(descriptor, bytes, done));
      return null;
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  },

  /** @type {(algorithm: string, key: Int8Array | null, data: Int8Array) => Int8Array | null} */
  digest(algorithm, key, data) {
    const crypto = require('node:crypto');
    const start = () => (key ? crypto.createHmac(algorithm, key) : crypto.createHash(algorithm));
    return attempt(() => new Int8Array(start().update(data).digest()), null);
  },

  /** @type {(method: 'gunzipSync' | 'inflateSync' | 'inflateRawSync', packed: Int8Array, most: number) => object} */
  unpack(method, packed, most) {
    try {
      return { bytes: new Int8Array(require('node:zlib')[method](packed, { maxOutputLength: most })) };
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      return { bytes: null, code, message };
    }
  },
};
