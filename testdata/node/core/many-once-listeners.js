// Removing a once listener takes no longer when there are many.
const emitter = new (require('events'))().setMaxListeners(0);
let calls = 0;
emitter.on('go', () => calls++);
for (let i = 0; i < 20000; i++) emitter.once('go', () => calls++);
emitter.emit('go');
console.log(calls, emitter.listenerCount('go'));
