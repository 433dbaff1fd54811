// newListener precedes adding, and removeListener precedes a once listener.
const EventEmitter = require('events');
const e = new EventEmitter();
e.on('removeListener', (n) => console.log('removed', n));
e.on('newListener', (n) => console.log('new', n, e.listenerCount(n)));
e.once('a', () => console.log('once')); e.prependOnceListener('a', () => console.log('first'));
console.log(e.rawListeners('a').map((f) => typeof f.listener), e.eventNames());
e.emit('a'); e.removeAllListeners();
try { e.emit('error', 'text'); } catch (x) { console.log(x.code, x.message); }
