const http = require('http');

const s = http
  .createServer((req, res) => {
    console.log('request');
    res.on('close', () => {
      console.log('server saw close');
      s.close();
    });
  })
  .listen(0, () => {
    const r = http.get({ port: s.address().port, timeout: 200 });
    r.on('timeout', () => {
      console.log('timeout');
      r.destroy();
    })
      .on('error', (e) => console.log(e.code, e.message))
      .on('close', () => console.log('close'));
  });
