// On both hosts the end of I/O is a macrotask, so it follows every microtask of the script.
function done() {
  Promise.resolve().then(() => console.log('microtask of the reply'));
  console.log('reply');
}
if (typeof require === 'function') require('fs').readFile(__filename, done);
else fetch('reply-is-a-macrotask.js').then(done, done);
Promise.resolve()
  .then(() => console.log('microtask 1'))
  .then(() => console.log('microtask 2'));
