// With stdout: true, a worker's output is a stream that ends with the worker.
const { Worker } = require('node:worker_threads');
const worker = new Worker('console.log(process.argv[2], process.env.MODE); console.log("two")', {
  eval: true,
  stdout: true,
  argv: ['one'],
  env: { MODE: 'fast' },
});
let text = '';
worker.stdout.on('data', (chunk) => (text += chunk));
worker.stdout.on('end', () => console.log(JSON.stringify(text)));
