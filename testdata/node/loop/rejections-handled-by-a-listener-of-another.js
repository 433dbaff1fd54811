// From Node 20 the whole batch is reported, even a promise that the first report has handled.
const first = Promise.reject('first');
const second = Promise.reject('second');
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  second.catch(() => console.log('caught second'));
});
process.on('rejectionHandled', () => console.log('handled late'));
