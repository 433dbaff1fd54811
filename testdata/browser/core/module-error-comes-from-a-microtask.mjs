// What a module throws is an error event, behind the microtasks that already wait.
addEventListener('error', (event) => console.log('error', event.error.message));
addEventListener('unhandledrejection', () => console.log('never: not a rejection'));
Promise.resolve()
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'));
setTimeout(() => console.log('timer'), 0);
throw new Error('in the module');
