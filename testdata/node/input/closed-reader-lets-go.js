// Closing a readline pauses standard input, which then does not keep the program alive.
const rl = require('readline').createInterface({ input: process.stdin });
rl.on('line', () => console.log('line')).on('pause', () => console.log('pause')).on('close', () => console.log('close'));
process.nextTick(() => rl.close());
process.on('exit', () => console.log('exit'));
