// A capture callback takes an uncaught exception in place of the uncaughtException listeners.
process.on('uncaughtException', (error) => console.log('listener', error.message));
process.setUncaughtExceptionCaptureCallback((error) => {
  console.log('captured', error.message, process.hasUncaughtExceptionCaptureCallback());
  process.setUncaughtExceptionCaptureCallback(null);
});
setImmediate(() => {
  throw new Error('second');
});
throw new Error('first');
