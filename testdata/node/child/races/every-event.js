// Output comes before its end and its end before close, but exit can come anywhere.
const { spawn } = require('child_process');
const child = spawn('echo', ['hi']);
for (const event of ['data', 'end', 'close']) child.stdout.on(event, () => console.log('stdout', event));
for (const event of ['exit', 'close']) child.on(event, () => console.log(event));
child.on('exit', () => setImmediate(() => console.log('immediate after exit')));
