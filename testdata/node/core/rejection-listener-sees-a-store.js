// The listener sees the store in which the promise was made, or from Node 24 the one in which it was rejected.
const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();
process.on('unhandledRejection', (reason) => console.log(reason, storage.getStore()));
storage.run('first', () => Promise.reject('at once'));
let reject;
storage.run('made', () => new Promise((_, fail) => (reject = fail)));
storage.run('rejected', () => reject('from outside'));
storage.run('async', async () => {
  await null;
  throw 'after an await';
});
