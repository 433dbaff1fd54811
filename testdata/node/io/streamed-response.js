// Each write of a response is a chunk for the client, and headers cannot change after the first.
const http = require('http');
const server = http.createServer((request, response) => {
  response.setHeader('X-Kind', 'events');
  response.write('one');
  response.write('two');
  try {
    response.setHeader('X-Late', 'yes');
  } catch (error) {
    console.log(error.code, response.headersSent);
  }
  setTimeout(() => response.end('three'), 100);
});
server.listen(0, '127.0.0.1', () => {
  http.get(`http://127.0.0.1:${server.address().port}/events`, async (response) => {
    console.log(response.headers['x-kind']);
    response.on('data', (chunk) => console.log('chunk', String(chunk)));
    response.on('end', () => {
      console.log('end', response.complete);
      server.close();
    });
  });
});
