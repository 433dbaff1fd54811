// While the parent reads one port, a later message on it overtakes a line that the worker logged before.
const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', (text) => {
    console.log(text);
    const end = Date.now() + 15;
    while (Date.now() < end);
  });
} else {
  parentPort.postMessage('first');
  setTimeout(() => {
    console.log('log');
    parentPort.postMessage('second');
  }, 5);
}
