// A local request is handled in the second poll and answered in the third.
const http = require('http');
const server = http.createServer((req, res) => { console.log('request'); res.end('x'); }).listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (res) => { console.log('response'); res.resume(); server.close(); });
  let n = 0; (function turn() { if (n++ < 4) setImmediate(() => { console.log('turn', n); turn(); }); })();
});
