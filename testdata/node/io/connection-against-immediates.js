// Each hop on a loopback socket takes a poll, as a chain of immediates shows.
const net = require('net');
const server = net.createServer((s) => { console.log('connection'); s.on('data', () => { console.log('data'); s.end('x'); }); }).listen(0, '127.0.0.1', () => {
  const c = net.connect(server.address().port, '127.0.0.1', () => { console.log('connect'); c.write('a'); });
  c.on('data', () => console.log('reply')).on('close', () => server.close());
  let n = 0; (function turn() { if (n++ < 3) setImmediate(() => { console.log('turn', n); turn(); }); })();
});
