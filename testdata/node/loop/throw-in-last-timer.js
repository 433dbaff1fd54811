process.on('uncaughtException', (error) => console.log('caught', error.message));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('timer');
}, 1);
