// From Node 20, a listener that throws loses the other rejections of its batch.
process.on('uncaughtException', (error, origin) => console.log(error.message, origin));
process.on('unhandledRejection', (reason) => {
  process.nextTick(() => console.log('tick', reason));
  throw new Error(`listener for ${reason}`);
});
Promise.reject('a');
Promise.reject('b');
