// Two clients that end at once are served in the order of epoll's list.
const net = require('net');
let left = 2, ids = 0;
const server = net.createServer((s) => {
  const id = 's' + ++ids; console.log(id, 'connection'); 
  s.on('error', () => {});
  s.once('data', (d) => { console.log(id, 'data'); s.write('r'); s.end(); });
  s.on('end', () => console.log(id, 'end'));
}).listen(0, '127.0.0.1', () => ['a', 'b'].forEach((name) => {
  const c = net.connect(server.address().port, '127.0.0.1', () => { console.log(name, 'connect'); c.end(name); });
  c.on('data', (d) => console.log(name, 'data', String(d)));
  c.on('finish', () => console.log(name, 'finish'));
  c.on('close', () => console.log(name, 'close'));
  c.on('close', () => { if (--left === 0) server.close(); });
}));
