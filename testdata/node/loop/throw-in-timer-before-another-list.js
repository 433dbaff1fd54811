process.on('uncaughtException', (error) => console.log('caught', error.message));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('timer');
}, 1);
setTimeout(() => console.log('other list'), 40);
const end = Date.now() + 90;
while (Date.now() < end);
