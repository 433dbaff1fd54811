const http = require('http');
const util = require('util');
const stream = require('stream');
const events = require('events');

const s = http
  .createServer((q, r) => {
    r.statusCode = 404;
    r.setHeader('set-cookie', ['a', 'b']);
    r.end('no', () => console.log('sent'));
    try {
      r.setHeader('x', 1);
    } catch (e) {
      console.log(e.code, r.headersSent);
    }
  })
  .listen(0, async () => {
    const [r] = await events.once(http.get({ port: s.address().port, agent: false }), 'response');
    console.log(r.statusCode, r.headers['set-cookie'], r.headers['content-length']);
    await util.promisify(stream.finished)(r.resume());
    console.log(r.complete);
    s.close();
  });
