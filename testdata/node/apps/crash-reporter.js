// Process listeners log stray exceptions and rejections, until one is fatal and the reporter exits.
let count = 0;
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', origin));
process.on('uncaughtException', (error) => {
  console.log('exception', ++count, error.message);
  if (error.fatal) process.exit(70);
});
process.on('unhandledRejection', (reason) => console.log('rejection', reason));
process.on('rejectionHandled', () => console.log('handled after all'));
process.on('exit', (code) => console.log('exit', code));

const forgotten = Promise.reject('cache miss');
setImmediate(() => {
  process.nextTick(() => console.log('tick of the thrower'));
  throw new Error('bad request');
});
setImmediate(() => {
  forgotten.catch(() => console.log('caught late'));
  setImmediate(() => {
    setImmediate(() => console.log('never'));
    throw Object.assign(new Error('out of disk'), { fatal: true });
  });
});
