// kill sets killed at once, but the exit comes from the loop, with the signal in place of a code.
const { spawn } = require('child_process');
const child = spawn('sleep', ['5']);
child.on('exit', (code, signal) => console.log('exit', code, signal, child.kill()));
child.on('close', () => console.log('close', child.signalCode));
console.log(child.kill('SIGINT'), child.killed, child.signalCode);
