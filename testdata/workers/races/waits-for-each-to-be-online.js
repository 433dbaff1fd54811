// The second worker can come online while the first is awaited, and is then awaited in vain.
const { Worker } = require('node:worker_threads');
const workers = [1, 2].map(() => new Worker('setTimeout(() => {}, 300)', { eval: true }));
(async () => {
  for (const worker of workers) {
    await new Promise((resolve) => worker.once('online', resolve));
    console.log('online', worker.threadId);
  }
})();
