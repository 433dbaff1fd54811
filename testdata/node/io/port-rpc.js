const events = require('events');

const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port2
  .on('message', (m) => port2.postMessage(new Map([[m.id, m.n * 2]])))
  .on('close', () => console.log('closed'));
(async () => {
  for (const id of [1, 2]) {
    port1.postMessage({ id, n: id });
    console.log(await events.once(port1, 'message'));
  }
  port1.close();
})();
