// An error in an error listener gets no event, and reportError acts like a throw that does not stop the script.
addEventListener('error', (event) => {
  console.log('first', event.error.message, event.lineno);
  throw new Error('from the listener');
});
addEventListener('error', () => console.log('second'));
queueMicrotask(() => console.log('microtask'));
reportError(new Error('reported'));
console.log('goes on');
setTimeout(() => {
  queueMicrotask(() => console.log('microtask of the timer'));
  throw new TypeError('from the timer');
}, 0);
