let ticks = 0;
const interval = setInterval(() => {
  console.log('tick', ++ticks);
  if (ticks === 2) Promise.resolve().then(() => clearInterval(interval));
}, 20);
