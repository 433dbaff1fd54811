// Leaving a loop over a request keeps its connection for the response. Leaving one over a response aborts its request.
const http = require('http');
const server = http.createServer(async (request, response) => {
  for await (const chunk of request) break;
  console.log('left the request', request.destroyed, request.socket);
  response.write('more to come');
}).listen(0, '127.0.0.1', () => {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false });
  request.on('abort', () => console.log('abort')).on('close', () => server.close());
  request.on('response', async (response) => {
    for await (const chunk of response) break;
    console.log('left the response', request.aborted);
  });
  request.write('a');
});
