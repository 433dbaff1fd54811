// A bad option is refused with a coded error.
const events = require('events');
const timers = require('timers/promises');
const attempt = (f) => { try { f(); console.log('accepted'); } catch (e) { console.log(e.code, e.message); } };
attempt(() => new events({ captureRejections: 1 }));
attempt(() => { events.captureRejections = 'yes'; });
attempt(() => events.setMaxListeners(5, 'no emitter'));
attempt(() => events.addAbortListener({}, () => {}));
attempt(() => new events().emit('error', { [Symbol.for('nodejs.util.inspect.custom')]() { throw 1; } }));
attempt(() => process.emitWarning('text', 5));
attempt(() => process.emitWarning('text', 'Type', {}));
attempt(() => new timers.scheduler.constructor());
for (const promise of [timers.setTimeout(1, 0, { ref: 1 }), timers.setImmediate(0, 'text')]) {
  promise.catch((e) => console.log(e.code, e.message));
}
