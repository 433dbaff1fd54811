const events = require('events');

const e = new events.EventEmitter({ captureRejections: true });
e.on(events.errorMonitor, (x) => console.log('monitor', x.message))
  .on('error', (x) => console.log('error', x.message))
  .on('newListener', (n) => console.log('new', n));
e.prependOnceListener('go', async () => {
  throw new Error('x');
});
e.emit('go');
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log(e.eventNames()));
