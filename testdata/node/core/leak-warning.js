const util = require('util');
const events = require('events');

process.on('warning', (w) => console.log(w.name, w.count, w.code));
const e = new events.EventEmitter().setMaxListeners(1);
e.on('a', () => {}).on('a', () => {});
util.deprecate(() => console.log('old'), 'old', 'X1')();
Promise.resolve().then(() => console.log('micro'));
