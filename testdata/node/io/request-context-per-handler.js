// Each handler keeps its own async context through a file operation, apart from the client's.
const { AsyncLocalStorage } = require('async_hooks');
const fs = require('fs');
const http = require('http');
const context = new AsyncLocalStorage();
const server = http.createServer((request, response) => {
  console.log('before', context.getStore());
  context.run(request.url, () => fs.stat(__filename, () => response.end(context.getStore())));
});
server.listen(0, '127.0.0.1', () => {
  context.run('client', () => {
    http.get({ host: '127.0.0.1', port: server.address().port, path: '/job' }, (response) => {
      console.log('response in', context.getStore());
      response.on('data', (chunk) => console.log(String(chunk))).on('end', () => server.close());
    });
  });
});
