// The asynchronous stack awaits each disposer, and a later error wraps an earlier one.
const stack = new AsyncDisposableStack();
stack.defer(() => Promise.reject('second'));
stack.use({ [Symbol.dispose]: () => console.log('disposed') });
stack.adopt('first', reason => Promise.reject(reason));
stack.disposeAsync().catch(error => console.log(error.name, error.error, error.suppressed));
let tick = Promise.resolve();
for (let i = 1; i <= 6; i++) tick = tick.then(() => console.log('tick', i));
