const http = require('http');

const a = http
  .createServer((q, r) => {
    r.setHeader('x-from', 'a');
    r.end('up ' + q.url);
  })
  .listen(0);
const b = http
  .createServer((q, r) =>
    q.pipe(
      http.request({ port: a.address().port, path: q.url }, (u) => {
        r.writeHead(u.statusCode, u.headers);
        u.pipe(r);
      }),
    ),
  )
  .listen(0, () =>
    http.get(`http://localhost:${b.address().port}/x`, (r) =>
      r
        .setEncoding('utf8')
        .on('data', console.log)
        .on('end', () => {
          console.log(r.headers['x-from']);
          a.close();
          b.close();
        }),
    ),
  );
