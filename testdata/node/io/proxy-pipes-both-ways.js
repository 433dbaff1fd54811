// A proxy pipes the request to another server and the response back.
const http = require('http');
const backend = http.createServer((request, response) => request.pipe(response));
const proxy = http.createServer((request, response) => {
  const options = { host: '127.0.0.1', port: backend.address().port, method: request.method, agent: false };
  request.pipe(http.request(options, (reply) => reply.pipe(response)));
});
backend.listen(0, '127.0.0.1', () => {
  proxy.listen(0, '127.0.0.1', () => {
    const options = { host: '127.0.0.1', port: proxy.address().port, method: 'PUT', agent: false };
    const request = http.request(options, (response) => {
      let body = '';
      response.on('data', (chunk) => (body += chunk));
      response.on('end', () => {
        console.log(response.statusCode, body);
        proxy.close();
        backend.close();
      });
    });
    request.end('payload');
  });
});
