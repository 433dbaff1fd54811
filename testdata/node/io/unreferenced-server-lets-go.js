// An unreferenced server does not keep the loop alive.
const server = require('net').createServer().listen(0, '127.0.0.1', () => { console.log('listening'); server.unref(); });
process.once('beforeExit', () => { console.log('beforeExit'); server.close(() => server.close((e) => console.log(e.code))); });
process.on('exit', () => console.log('exit'));
