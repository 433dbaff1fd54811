// A handler that destroys the socket makes the client fail with "socket hang up".
const http = require('http');
const server = http.createServer((request) => request.socket.destroy());
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port }).on('error', (error) => {
    console.log(error.code, error.message);
    server.close(() => console.log('closed'));
  });
});
