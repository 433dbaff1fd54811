// A handled exception in a request handler leaves the server running.
const http = require('http');
let waiting;
process.on('uncaughtException', (e) => { console.log('uncaught', e.message); waiting.statusCode = 500; waiting.end(); });
const server = http.createServer((req, res) => { waiting = res; process.nextTick(() => console.log('tick')); throw new Error('bug'); });
server.listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (res) => { console.log(res.statusCode); res.resume(); server.close(); }));
