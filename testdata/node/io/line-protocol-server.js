// A request and reply protocol over TCP, where the server ends the connection.
const net = require('net');
const server = net.createServer((peer) => {
  peer.setEncoding('utf8');
  peer.write('hello\n');
  peer.on('data', (line) => (line === 'quit\n' ? peer.end('bye\n') : peer.write(line.toUpperCase())));
  peer.on('close', (hadError) => console.log('peer closed', hadError));
});
server.listen(0, () => {
  const commands = ['ping\n', 'quit\n'];
  const client = net.createConnection({ port: server.address().port });
  console.log(client.connecting, client.readyState);
  client.on('data', (reply) => {
    console.log('reply', String(reply).trim());
    if (commands.length) client.write(commands.shift());
  });
  client.on('end', () => console.log('client end'));
  client.on('close', () => server.close(() => console.log('server closed')));
});
