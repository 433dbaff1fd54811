// A JSON body goes to a handler and back, with the events of both messages.
const http = require('http');
const server = http.createServer((request, response) => {
  console.log(request.method, request.url, request.headers['content-type'], request.headers['content-length']);
  process.nextTick(() => console.log('handler tick'));
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk) && console.log('request data'));
  request.on('end', () => {
    const { name } = JSON.parse(Buffer.concat(chunks));
    response.writeHead(201, { 'Content-Type': 'application/json', 'Set-Cookie': ['a=1', 'b=2'] });
    response.end(JSON.stringify({ id: 7, name }), () => console.log('response sent'));
  });
  request.on('close', () => console.log('request close'));
  response.on('close', () => console.log('response close'));
});
server.listen(0, () => {
  const options = { port: server.address().port, method: 'POST', path: '/users?x=1' };
  const request = http.request({ ...options, headers: { 'Content-Type': 'application/json' } }, (response) => {
    const { statusCode, statusMessage, headers } = response;
    console.log(statusCode, statusMessage, headers['set-cookie'], headers['transfer-encoding'], headers.connection);
    response.setEncoding('utf8');
    response.on('data', (text) => console.log(JSON.parse(text)));
    response.on('end', () => server.close(() => console.log('server closed')));
    response.on('close', () => console.log('reply close'));
  });
  request.on('socket', () => console.log('socket'));
  request.on('finish', () => console.log('request sent'));
  request.on('close', () => console.log('client close'));
  request.end(JSON.stringify({ name: 'Zoë' }));
});
