// A worker's console goes through the parent, and its later lines wait, so messages can overtake them.
const { Worker, isMainThread, parentPort, threadId } = require('worker_threads');

if (isMainThread) {
  console.log('main: starting');
  const worker = new Worker(__filename);
  worker.on('message', (percent) => console.log(`main: ${percent}%`));
  worker.on('exit', () => console.log('main: finished'));
} else {
  console.log(`worker ${threadId}: begin`);
  for (const percent of [50, 100]) {
    console.log(`worker ${threadId}: step`, percent);
    parentPort.postMessage(percent);
  }
}
