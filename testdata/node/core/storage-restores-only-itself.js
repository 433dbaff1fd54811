// run with the present store restores nothing, exit hides the store, and a resource keeps its id.
const { AsyncLocalStorage, AsyncResource, executionAsyncId } = require('async_hooks');
const storage = new AsyncLocalStorage();
storage.run('same', () => {
  storage.run('same', () => storage.enterWith('entered'));
  console.log(storage.getStore());
  storage.exit(() => {
    console.log(storage.getStore());
    storage.run('inner', () => {});
    console.log(storage.getStore());
  });
  console.log(storage.getStore());
});
const resource = new AsyncResource('sample');
console.log(resource.runInAsyncScope(executionAsyncId) === resource.asyncId(), executionAsyncId() === executionAsyncId());
resource.runInAsyncScope(() => storage.enterWith('left behind'));
console.log(resource.runInAsyncScope(() => storage.getStore()));
let rounds = 0;
const interval = setInterval(() => {
  console.log('round', storage.getStore());
  storage.enterWith('from the last round');
  if (++rounds < 2) return;
  clearInterval(interval);
  setImmediate(() => console.log('after disable', storage.getStore()));
  storage.disable();
}, 1);
