// The events of a client whose server ends first.
const net = require('net');
const server = net.createServer((s) => s.end('bye')).listen(0, '127.0.0.1', () => {
  const c = net.connect(server.address().port, '127.0.0.1');
  for (const n of ['connect', 'ready', 'data', 'end', 'finish', 'close']) c.on(n, () => console.log(n));
  c.on('close', () => server.close(() => console.log('server closed')));
});
