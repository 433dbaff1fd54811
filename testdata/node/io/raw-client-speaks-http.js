// A plain socket can talk to an HTTP server, since messages travel as text.
const http = require('http');
const net = require('net');
const server = http.createServer((request, response) => {
  response.sendDate = false;
  response.end(`${request.httpVersion} ${request.headers.host}`);
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('GET / HTTP/1.1\r\nHost: example\r\nConnection: close\r\n\r\n');
  client.on('data', (chunk) => console.log(JSON.stringify(String(chunk))));
  client.on('end', () => server.close());
});
