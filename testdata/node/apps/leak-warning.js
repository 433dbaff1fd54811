// Warnings are process events that arrive in a tick: a listener leak, a deprecation, and one of the program's own.
const EventEmitter = require('events');
const util = require('util');

process.on('warning', (warning) => console.log(warning.name, warning.code, warning.count));

const bus = new EventEmitter().setMaxListeners(2);
for (let i = 0; i < 4; i++) bus.on('change', () => {});

const oldSum = util.deprecate((a, b) => a + b, 'use add', 'APP001');
console.log(oldSum(1, 2), oldSum(3, 4));
process.emitWarning('disk almost full', { type: 'DiskWarning', code: 'APP002' });
Promise.resolve().then(() => console.log('promise'));
console.log(bus.listenerCount('change'), bus.getMaxListeners(), EventEmitter.defaultMaxListeners);
