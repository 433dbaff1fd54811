// An agent with one socket sends requests one after another over the same connection.
const http = require('http');
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((request, response) => {
  console.log('serving', request.url);
  response.end(request.url);
});
server.on('connection', () => console.log('connection'));
const get = (path) =>
  new Promise((resolve) => {
    http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (response) => {
      response.on('data', (chunk) => console.log('got', String(chunk))).on('end', resolve);
    });
  });
server.listen(0, '127.0.0.1', async () => {
  await Promise.all([get('/a'), get('/b')]);
  await get('/c');
  agent.destroy();
  server.close(() => console.log('closed'));
});
