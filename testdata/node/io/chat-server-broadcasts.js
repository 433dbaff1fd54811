// What a server writes to several sockets arrives in the order of epoll's list.
const net = require('net'), { once } = require('events');
const peers = [];
const server = net.createServer((s) => { peers.push(s); s.write('hi'); s.on('data', (d) => peers.forEach((p) => p.end(d))); });
server.listen(0, '127.0.0.1', async () => {
  const clients = [];
  for (const name of ['a', 'b', 'c']) {
    const c = net.connect(server.address().port, '127.0.0.1'); await once(c, 'data');
    c.on('data', (d) => console.log(name, String(d))); clients.push(c);
  }
  clients[1].write('news'); server.close(() => console.log('closed'));
});
