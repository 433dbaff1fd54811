// A request that times out is destroyed, and the server sees the connection go.
const http = require('http');
const server = http.createServer((request, response) => {
  console.log('handling');
  request.on('aborted', () => console.log('request aborted'));
  response.on('close', () => {
    console.log('response closed', response.writableEnded);
    server.close();
  });
});
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, timeout: 200 });
  request.on('timeout', () => {
    console.log('timeout');
    request.destroy(new Error('too slow'));
  });
  request.on('error', (error) => console.log('error', error.message));
  request.on('close', () => console.log('client closed'));
});
