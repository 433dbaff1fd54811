// Writes of one callback reach the peer as one chunk, and a half-open socket can still answer.
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  let request = '';
  peer.on('data', (chunk) => console.log('chunk', (request += chunk)));
  peer.on('end', () => peer.end(`${request.length} bytes`));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('ab');
  client.write('cd');
  client.end();
  client.on('data', (chunk) => console.log('answer', String(chunk)));
  client.on('close', () => server.close());
});
