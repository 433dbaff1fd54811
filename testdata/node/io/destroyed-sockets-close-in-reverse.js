// Handles closed in one turn report in reverse order.
const net = require('net'), { once } = require('events');
(async () => {
  const server = net.createServer((s) => s.resume()).listen(0, '127.0.0.1'); await once(server, 'listening');
  const sockets = [];
  for (const n of [1, 2, 3]) { const c = net.connect(server.address().port, '127.0.0.1'); await once(c, 'connect'); c.on('close', () => console.log('close', n)); sockets.push(c); }
  sockets.forEach((c) => c.destroy()); setImmediate(() => console.log('immediate')); server.close();
})();
