// Time passes while a loop watches the clock, so the older timer is due before the newer one.
function block(ms) {
  const start = new Date().getTime();
  let now = start, rounds = 0;
  while (now - start < ms) { now = new Date().getTime(); rounds++; }
}
setTimeout(() => console.log('100 ms, set before'), 100);
block(200);
setTimeout(() => console.log('0 ms, set after'), 0);
console.log('end');
