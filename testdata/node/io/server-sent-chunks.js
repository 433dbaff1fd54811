const http = require('http');

const s = http
  .createServer((q, r) => {
    r.flushHeaders();
    let n = 0;
    const t = setInterval(() => r.write(`e${n++}`), 120);
    r.on('close', () => {
      clearInterval(t);
      console.log('client left', r.writableFinished);
      s.close();
    });
  })
  .listen(0, () => {
    const q = http.get({ port: s.address().port }, (r) =>
      r
        .on('data', (c) => {
          console.log(`${c}`);
          if (`${c}` === 'e1') q.destroy();
        })
        .on('error', (e) => console.log(e.message)),
    );
  });
