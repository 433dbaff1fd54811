// On both hosts each tick of an interval is a macrotask, with its own microtasks after it.
let ticks = 0;
const interval = setInterval(() => {
  const tick = ++ticks;
  if (tick === 2) clearInterval(interval);
  Promise.resolve().then(() => console.log('microtask of tick', tick));
  console.log('tick', tick);
}, 5);
