'use strict';

const path = require('node:path');
const { parentPort } = require('node:worker_threads');

// The build puts the analyzer, compiled from Java, into this folder.
const folder = path.join(__dirname, '..', 'engine');
const engine = require(path.join(folder, 'engine.cjs')).load(path.join(folder, 'analyzer.js'));

parentPort.on('message', request => {
  parentPort.postMessage({ started: true });
  parentPort.postMessage({ answer: engine.annotate(request) });
});
