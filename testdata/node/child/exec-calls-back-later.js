// exec calls back from the loop, so a callback that ignores its arguments has one order.
const { exec } = require('child_process');
exec('echo one', () => {
  console.log('first');
  exec('echo two', () => console.log('second'));
});
process.nextTick(() => console.log('tick'));
console.log('started');
