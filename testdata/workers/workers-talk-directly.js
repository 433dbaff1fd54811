// Two workers share a channel, and a worker can start one of its own.
const { Worker, MessageChannel, parentPort, workerData } = require('node:worker_threads');
const start = (data, transferList) => new Worker(__filename, { workerData: data, transferList });
if (!workerData) {
  const { port1, port2 } = new MessageChannel();
  start({ role: 'producer', port: port1 }, [port1]);
  start({ role: 'consumer', port: port2 }, [port2]).on('message', (text) => console.log(text));
} else if (workerData.role === 'producer') {
  for (const number of [1, 2, 3]) workerData.port.postMessage(number);
} else if (workerData.role === 'consumer') {
  const seen = [];
  workerData.port.on('message', (number) => seen.push(number));
  workerData.port.on('close', () => start({ seen }).on('message', (text) => parentPort.postMessage(text)));
} else {
  parentPort.postMessage(`received ${workerData.seen.join(' ')}`);
}
