// From Node 20 the first client has its reply before the second is read.
const net = require('net');
let left = 2;
const server = net.createServer((s) => s.once('data', (d) => { console.log('server', String(d)); s.end(d); })).listen(0, '127.0.0.1', () => {
  for (const name of ['a', 'b']) {
    const c = net.connect(server.address().port, '127.0.0.1', () => { console.log('connect', name); c.write(name); });
    c.on('data', () => console.log('reply', name)).on('close', () => { if (--left === 0) server.close(); });
  }
});
