// AsyncLocalStorage keeps each request's id across awaits, ticks and immediates, but not across an emitter.
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const EventEmitter = require('events');

const context = new AsyncLocalStorage();
const log = (message) => console.log(`[${(context.getStore() || { id: '-' }).id}]`, message);
const pool = new EventEmitter();

async function handle(path) {
  log(`begin ${path}`);
  await null;
  log('authenticated');
  process.nextTick(() => log('audit'));
  pool.once('free', () => log(`plain listener of ${path}`));
  pool.once('free', AsyncResource.bind(() => log(`bound listener of ${path}`)));
  await new Promise((resolve) => setImmediate(resolve));
  context.exit(() => log('outside'));
  log('end');
}

Promise.all(['/a', '/b'].map((path, index) => context.run({ id: index + 1 }, handle, path))).then(() => {
  log('both done');
  pool.emit('free');
});
log('listening');
