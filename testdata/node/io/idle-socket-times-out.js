// The timeout of a socket only reports; the program has to end the connection.
const net = require('net');
const server = net.createServer((peer) => {
  peer.setTimeout(150, () => {
    console.log('idle');
    peer.end('goodbye');
  });
  peer.resume();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('data', (chunk) => console.log(String(chunk)));
  client.on('close', () => server.close(() => console.log('closed')));
});
