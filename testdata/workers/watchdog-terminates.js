// A watchdog ends a worker that reported progress and then never answers.
const { Worker } = require('worker_threads');
const worker = new Worker(`
  const { parentPort } = require('worker_threads');
  parentPort.postMessage({ progress: 50 });
  setInterval(() => {}, 1000);
`, { eval: true });
worker.on('online', () => console.log('online'));
worker.on('message', ({ progress }) => {
  console.log('progress', progress);
  setTimeout(async () => {
    console.log('too slow');
    console.log('terminated with', await worker.terminate());
  }, 30);
});
worker.on('exit', (code) => console.log('exit', code));
process.on('exit', () => console.log('main exit'));
