// The timers are overdue together, so the second follows the broken drain of the first.
process.on('uncaughtException', (error) => console.log('caught', error.message));
setTimeout(() => {
  process.nextTick(() => { throw new Error('tick'); });
  process.nextTick(() => console.log('left behind'));
}, 1);
setTimeout(() => console.log('second timer'), 1);
const end = Date.now() + 50;
while (Date.now() < end);
