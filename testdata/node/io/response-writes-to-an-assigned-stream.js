// Tools that test a handler without a network make the response themselves, and give it a stream for a socket.
const { ServerResponse } = require('http');
const { Writable } = require('stream');
const response = new ServerResponse({ method: 'GET', httpVersionMajor: 1, httpVersionMinor: 1 });
response.sendDate = false;
response.on('socket', () => console.log('socket'));
response.on('finish', () => console.log('finish'));
response.assignSocket(new Writable({
  write(chunk, encoding, done) {
    console.log(JSON.stringify(chunk.toString()));
    done();
  },
}));
console.log(response._header, response._hasBody);
response.writeHead(204, { 'x-id': '1' });
console.log(JSON.stringify(response._header), response._hasBody);
process.nextTick(() => console.log('tick before'));
response.end();
process.nextTick(() => console.log('tick after'));
