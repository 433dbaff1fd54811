// The promise form of setInterval ends with its signal.
const { setInterval } = require('timers/promises');
const stop = new AbortController();
(async () => {
  let n = 0;
  try { for await (const v of setInterval(20, 'beat', { signal: stop.signal })) { console.log(v, ++n); if (n === 2) stop.abort('enough'); } } catch (e) { console.log(e.name, e.cause); }
})();
