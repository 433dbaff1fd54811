// Which store a snapshot, exit, a thenable and enterWith see.
const { AsyncLocalStorage } = require('async_hooks');
const als = new AsyncLocalStorage();
const inA = als.run('a', () => AsyncLocalStorage.snapshot());
als.run('b', async () => {
  console.log(inA(() => als.getStore()));
  als.exit(() => setImmediate(() => console.log('outside', als.getStore())));
  await { then(r) { console.log('thenable', als.getStore()); r(); } };
  als.enterWith('c'); process.nextTick(() => console.log('tick', als.getStore()));
});
