process.on('uncaughtException', (error) => console.log('caught', error.message));
setImmediate(() => {
  setImmediate(() => console.log('next turn'));
  process.nextTick(() => { throw new Error('tick'); });
  process.nextTick(() => console.log('left behind'));
});
