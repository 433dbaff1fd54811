const http = require('http');

const s = http
  .createServer(async (req, res) => {
    const cs = [];
    for await (const c of req) cs.push(c);
    console.log(req.method, req.url, JSON.parse(Buffer.concat(cs)));
    res.writeHead(201, { 'Content-Type': 'application/json' }).end('{"ok":true}');
  })
  .listen(0, () => {
    http
      .request({ port: s.address().port, method: 'POST', path: '/a?b=1' }, (r) => {
        console.log(r.statusCode, r.statusMessage, r.headers['content-type']);
        r.on('data', (c) => console.log(`${c}`)).on('end', () => s.close(() => console.log('closed')));
      })
      .end('{"a":1}');
  });
