// The spawn event is a tick, so it comes before promises; close comes after exit.
const { spawn } = require('child_process');
Promise.resolve().then(() => console.log('promise'));
const child = spawn('true');
child.on('close', () => console.log('close'));
child.on('exit', () => console.log('exit'));
child.on('spawn', () => console.log('spawn'));
process.nextTick(() => console.log('tick'));
console.log(child.exitCode, child.killed, child.connected, child.spawnargs);
