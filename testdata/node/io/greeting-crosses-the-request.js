// A socket of the last poll is reported before a newly accepted one.
const net = require('net');
const server = net.createServer((s) => {
  s.write('hello'); s.on('data', (d) => { console.log('server got', String(d)); s.end(); }).on('close', () => console.log('server side close'));
}).listen(0, '127.0.0.1', () => {
  const c = net.connect(server.address().port, '127.0.0.1', () => c.write('hi'));
  c.on('data', (d) => console.log('client got', String(d))).on('close', () => { console.log('client close'); server.close(); });
});
