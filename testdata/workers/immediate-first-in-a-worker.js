// A worker's script runs in a poll phase, so its immediate always beats its timer.
const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', (text) => console.log(text));
} else {
  setTimeout(() => parentPort.postMessage('timer'));
  setImmediate(() => parentPort.postMessage('immediate'));
}
