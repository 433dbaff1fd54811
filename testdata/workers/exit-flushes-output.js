// From Node 20, a worker that calls process.exit still sends the lines that wait. It ends only its own thread.
const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('exit', (code) => console.log('exit', code));
} else {
  setTimeout(() => console.log('never'), 50);
  console.log('first');
  console.log('second');
  process.exit(3);
}
