// The events of both ends of one connection.
const net = require('net');
const server = net.createServer((s) => {
  console.log('connection');
  s.on('data', (d) => { console.log('server got', String(d)); s.write('pong'); });
  s.on('end', () => console.log('server end')).on('close', () => { console.log('server side close'); server.close(); });
}).listen(0, '127.0.0.1', () => {
  const c = net.connect(server.address().port, '127.0.0.1', () => { console.log('connect'); c.write('ping'); });
  c.on('data', (d) => { console.log('client got', String(d)); c.end(); });
  c.on('end', () => console.log('client end')).on('close', () => console.log('client close'));
});
