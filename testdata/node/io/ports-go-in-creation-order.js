// A message to a port that this poll has visited waits a turn.
const { MessageChannel } = require('worker_threads');
const a = new MessageChannel(), b = new MessageChannel();
a.port2.on('message', (m) => { console.log('a', m); if (m === 3) { a.port1.close(); b.port1.close(); } });
b.port2.on('message', (m) => { console.log('b', m); a.port1.postMessage(3); process.nextTick(() => console.log('tick')); });
b.port1.postMessage(1); a.port1.postMessage(2);
setImmediate(() => console.log('immediate'));
