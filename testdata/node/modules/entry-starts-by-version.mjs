// An ES entry runs in a poll phase, in a microtask before the loop, or as a plain script, depending on the major.
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
const start = Date.now();
while (Date.now() - start < 10);
