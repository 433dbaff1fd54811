// An interval goes on after it throws, and the error event precedes its microtasks.
let n = 0;
addEventListener('error', (e) => console.log('error', e.error.message));
const id = setInterval(() => {
  Promise.resolve().then(() => console.log('micro', n));
  if (++n === 3) clearInterval(id);
  throw new Error('tick ' + n);
}, 20);
