// A tick that throws ends its drain; what it left behind runs at the next chance.
process.on('uncaughtException', (error) => console.log('caught', error.message));
process.nextTick(() => { throw new Error('first tick'); });
process.nextTick(() => console.log('second tick'));
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
