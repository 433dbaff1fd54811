const net = require('net');

const a = net.createServer().listen(0, () => {
  const { port } = a.address();
  net
    .createServer()
    .on('error', (e) => {
      console.log(e.code, e.syscall);
      a.close(() =>
        net
          .connect(port, '127.0.0.1')
          .on('error', (e) => console.log(e.code))
          .on('close', (h) => console.log('close', h)),
      );
    })
    .listen(port);
});
