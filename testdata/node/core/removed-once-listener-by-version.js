// What a removeListener listener is told of a once listener changes with Node 24 and 26.
const emitter = new (require('events'))();
emitter.on('removeListener', (event, listener) => console.log(event, listener.name));
emitter.once('go', function first() {});
emitter.once('go', function last() {});
emitter.emit('go');
