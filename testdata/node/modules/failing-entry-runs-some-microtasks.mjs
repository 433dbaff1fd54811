// Up to Node 25 an ES entry fails through a promise, so a few microtasks run first, but no tick.
let count = 0;
const beat = () => ++count < 20 && Promise.resolve().then(beat);
Promise.resolve().then(beat);
process.nextTick(() => console.log('tick'));
process.on('uncaughtException', (error, origin) => console.log(error.message, origin, 'after', count));
throw new Error('failed');
