// After the parent disconnects, send fails and close never comes: Node waits for an end that it does not read.
const child = require('child_process').spawn('true', { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
for (const event of ['disconnect', 'exit', 'close']) child.on(event, () => console.log(event));
child.disconnect();
console.log(child.connected, child.send('late', (error) => console.log(error.code)));
