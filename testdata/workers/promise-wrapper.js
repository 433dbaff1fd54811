// The wrapper of Node's documentation: one worker for each job, gathered with allSettled.
const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const run = (n) => new Promise((resolve, reject) => {
    const worker = new Worker(__filename, { workerData: { n } });
    worker.on('message', resolve);
    worker.on('error', reject);
    worker.on('exit', (code) => { if (code !== 0) reject(new Error(`Worker stopped with exit code ${code}`)); });
  });
  Promise.allSettled([run(10), run(-1), run(15)]).then((results) => {
    for (const r of results) console.log(r.status, r.value ?? `${r.reason.name}: ${r.reason.message}`);
  });
  console.log('main is free');
} else {
  const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));
  if (workerData.n < 0) throw new RangeError('n must not be negative');
  parentPort.postMessage(fib(workerData.n));
}
