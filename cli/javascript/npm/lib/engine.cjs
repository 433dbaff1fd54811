// Starts analyzer.js, which is the Java of the command line compiled to JavaScript.
'use strict';
const fs = require('node:fs');
const vm = require('node:vm');
const codeCache = require('./code-cache.cjs');
const machine = require('./machine.cjs');

/**
 * Exports.java describes these.
 * @typedef {object} Engine
 * @property {(machine: object) => void} useMachine
 * @property {(name: string, value: string) => void} setProperty
 * @property {(words: string[]) => number} command
 * @property {(request: string) => string} answer
 * @property {(request: string) => string} annotate
 * @property {() => void} rehearse
 */

/**
 * The calling thread needs a stack of some hundred megabytes.
 * @param {string} file
 * @returns {Engine}
 */
exports.load = file => {
  const cache = codeCache.of(file);
  const cachedData = cache?.read();
  const script = new vm.Script(`(${fs.readFileSync(file, 'latin1')})`, { filename: file, cachedData });
  const engine = /** @type {Engine} */ ({});
  script.runInThisContext()(engine);
  engine.useMachine(machine);
  engine.setProperty('predictorder.callsOnStack', '1000000');
  if (cache && (!cachedData || script.cachedDataRejected)) {
    cache.write(() => {
      engine.rehearse();
      return script.createCachedData();
    });
  }
  return engine;
};
