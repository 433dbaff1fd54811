// Four workers take 40 jobs as they become free, and the collected result is the same in every schedule.
const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const JOBS = 40;
  const results = [];
  let next = 0;
  let done = 0;
  for (let i = 0; i < 4; i++) {
    const worker = new Worker(__filename);
    worker.on('message', ({ id, square }) => {
      results[id] = square;
      if (next < JOBS) worker.postMessage(next++);
      else worker.terminate();
      if (++done === JOBS) {
        console.log(results.join(' '));
      }
    });
    worker.postMessage(next++);
  }
} else {
  parentPort.on('message', (id) => parentPort.postMessage({ id, square: id * id }));
}
