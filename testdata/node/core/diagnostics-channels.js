// A channel calls its subscribers at once, and a tracing channel publishes around a call and its promise or callback.
const channels = require('diagnostics_channel');
const storage = new (require('async_hooks').AsyncLocalStorage)();
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const plain = channels.channel('plain');
const hear = (message, name) => console.log(name, message, storage.getStore());
channels.subscribe('plain', () => { throw new Error('subscriber'); });
plain.subscribe(hear);
plain.bindStore(storage, (message) => message + 1);
console.log(plain.runStores(1, (n) => n + storage.getStore(), null, 10), plain.unsubscribe(hear), plain.hasSubscribers);

const tracing = channels.tracingChannel('work');
const handlers = {};
for (const event of ['start', 'end', 'asyncStart', 'asyncEnd', 'error']) handlers[event] = (context) => console.log(event, context);
tracing.subscribe(handlers);
tracing.traceSync((n) => n * 2, undefined, null, 4);
tracing.traceCallback((done) => process.nextTick(done, null, 'answer'), 0, { id: 1 }, null, (_, answer) => console.log(answer));
tracing.tracePromise(() => Promise.reject('refused'), { id: 2 }).catch((reason) => console.log('caught', reason));
let chain = Promise.resolve();
for (let i = 1; i <= 5; i++) chain = chain.then(() => console.log('microtask', i));
setImmediate(() => console.log(tracing.unsubscribe(handlers), channels.hasSubscribers('tracing:work:end')));
