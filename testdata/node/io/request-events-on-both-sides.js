// The events of a request with a body, on the client and the server.
const http = require('http');
const server = http.createServer((req, res) => {
  console.log('request', req.method, req.url);
  req.on('data', (d) => console.log('body', String(d))).on('end', () => { res.statusCode = 201; res.end('ok', () => console.log('sent')); });
  res.on('finish', () => console.log('finish')).on('close', () => console.log('res close'));
}).listen(0, '127.0.0.1', () => {
  const req = http.request({ port: server.address().port, host: '127.0.0.1', method: 'PUT', path: '/x', agent: false }, (res) => {
    console.log(res.statusCode, res.statusMessage, res.headers['content-length']);
    res.resume().on('end', () => { console.log('end'); server.close(); });
  });
  req.on('socket', () => console.log('socket')).on('finish', () => console.log('req finish')).end('data');
});
