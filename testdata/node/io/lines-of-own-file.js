// The lines of one chunk are emitted with no tick between them.
const rl = require('readline').createInterface({ input: require('fs').createReadStream(__filename), crlfDelay: Infinity });
let n = 0;
rl.on('line', () => { if (++n === 1) process.nextTick(() => console.log('tick after', n)); }).on('close', () => console.log('closed', n));
