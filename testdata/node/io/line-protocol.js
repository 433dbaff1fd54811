const net = require('net');
const events = require('events');

const s = net
  .createServer((c) => {
    c.setEncoding('utf8');
    c.on('data', (d) => {
      console.log('server', d);
      d === 'quit' ? c.end('bye') : c.write('pong');
    });
  })
  .listen(0, async () => {
    const c = net.connect(s.address().port);
    await events.once(c, 'connect');
    c.write('ping');
    for await (const d of c) {
      console.log('client', `${d}`);
      if (`${d}` === 'pong') c.write('quit');
    }
    s.close(() => console.log('closed'));
  });
