const net = require('net');

const s = net
  .createServer({ allowHalfOpen: true }, (c) =>
    c.resume().on('end', () => {
      console.log('server end');
      s.getConnections((e, n) => console.log('open', n));
      setTimeout(() => c.end('late'), 50);
    }),
  )
  .listen(0, () =>
    net
      .connect(s.address().port)
      .end('x')
      .on('data', (d) => console.log(`${d}`))
      .on('close', () => {
        console.log('close');
        s.close();
      }),
  );
