// With captureRejections, the failure of an async listener becomes an error event instead of a stray rejection.
const EventEmitter = require('events');

const orders = new EventEmitter({ captureRejections: true });
orders.on(EventEmitter.errorMonitor, (error) => console.log('monitor', error.message));
orders.on('placed', async (id) => {
  await null;
  if (id === 2) throw new Error('card declined');
  console.log('charged', id);
});
orders.once('error', (error) => console.log('error', error.message));

orders.emit('placed', 1);
orders.emit('placed', 2);
process.nextTick(() => console.log('tick'));
setImmediate(() => {
  try {
    orders.emit('error', { message: 'not an Error' });
  } catch (error) {
    console.log(error.code, error.context);
  }
});
