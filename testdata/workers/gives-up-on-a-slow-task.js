// A task that takes too long is terminated, and the error of one that throws keeps its own fields.
const { Worker } = require('worker_threads');

function run(code, limit) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(`const { parentPort } = require('worker_threads'); ${code}`, { eval: true });
    const timer = setTimeout(() => {
      worker.terminate().then(() => reject(new Error('timed out')));
    }, limit);
    worker.once('message', resolve);
    worker.once('error', reject);
    worker.once('exit', () => clearTimeout(timer));
  });
}

(async () => {
  const tasks = [
    'parentPort.postMessage(new Map([["answer", 42]]))',
    'throw Object.assign(new TypeError("bad input"), { code: "E_INPUT" })',
    'for (;;) {}',
  ];
  for (const task of tasks) {
    try {
      console.log('result', await run(task, 700));
    } catch (error) {
      console.log('failed', error.name, error.message, error.code);
    }
  }
})();
