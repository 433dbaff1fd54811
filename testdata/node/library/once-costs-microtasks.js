// events.once became an async function in Node 14, so its caller resumes later than on Node 12.
const { EventEmitter, once } = require('events');

const emitter = new EventEmitter();
once(emitter, 'ready').then((values) => console.log('ready', values));
once(emitter, 'never').catch((error) => console.log('rejected', error.message));
setImmediate(() => {
  emitter.emit('ready', 1, 2);
  emitter.emit('error', new Error('lost'));
  Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
});
