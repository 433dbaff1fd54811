// A rejection that a worker leaves unhandled is an error event, which without a listener ends the whole process.
const { Worker } = require('node:worker_threads');
process.on('exit', (code) => console.log('main exits', code));
new Worker('Promise.reject(new Error("lost"))', { eval: true });
