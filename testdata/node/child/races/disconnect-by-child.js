// A channel that ends with the child emits disconnect from a tick, so close can come before it.
const child = require('child_process').spawn('sleep', ['0.05'], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
for (const event of ['disconnect', 'exit', 'close']) child.on(event, () => console.log(event));
child.on('error', (error) => console.log(error.code));
