// A rejection with a value that is no error is wrapped in one.
process.on('uncaughtExceptionMonitor', (e, origin) => console.log('monitor', origin));
process.on('uncaughtException', (e, origin) => { console.log(e.code, e.name, origin); process.exitCode = 3; });
process.on('exit', (c) => console.log('exit', c));
Promise.reject(42);
queueMicrotask(() => { throw new RangeError('m'); });
queueMicrotask(() => console.log('next'));
