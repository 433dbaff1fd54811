const inTurn = require('turns')();
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const job = async (name) => { console.log('start', name); await sleep(100); console.log('end', name); };
inTurn(() => job('a'));
inTurn(() => job('b')).then(() => console.log('done'));
Promise.resolve().then(() => console.log('microtask'));
console.log('queued');
