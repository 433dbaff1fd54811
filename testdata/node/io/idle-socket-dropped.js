const net = require('net');

const s = net
  .createServer((c) =>
    c
      .setNoDelay()
      .setKeepAlive(true)
      .setTimeout(150, () => {
        console.log('idle', c.bytesRead);
        c.destroy();
      })
      .resume(),
  )
  .listen(0, '127.0.0.1', () => {
    const c = net.createConnection({ port: s.address().port, host: '127.0.0.1' });
    console.log(c.connecting, c.readyState);
    c.write('hi');
    c.on('ready', () => console.log(c.remoteAddress))
      .on('end', () => console.log('end'))
      .on('close', () => s.close())
      .resume();
  });
