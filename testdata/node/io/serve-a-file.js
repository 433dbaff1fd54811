const fs = require('fs');
const http = require('http');
const zlib = require('zlib');
const stream = require('stream');

fs.writeFileSync('page.txt', 'page');
const s = http
  .createServer((q, r) => stream.pipeline(fs.createReadStream('page.txt'), zlib.createGzip(), r, () => {}))
  .listen(0, () =>
    http.get({ port: s.address().port }, (r) =>
      r
        .pipe(zlib.createGunzip())
        .on('data', (c) => console.log(`${c}`))
        .on('end', () => s.close(() => console.log('closed'))),
    ),
  );
