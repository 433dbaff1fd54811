// On both hosts then, catch and finally run as microtasks, ahead of a timer that was set earlier.
setTimeout(() => console.log('timeout'), 0);
Promise.resolve()
  .then(() => {
    console.log('then');
    throw new Error('failed');
  })
  .catch(() => console.log('catch'))
  .finally(() => console.log('finally'));
console.log('script');
