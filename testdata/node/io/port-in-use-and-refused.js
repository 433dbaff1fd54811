// A second server cannot take a port, and nobody answers there once the first has closed.
const net = require('net');
const first = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = first.address();
  net.createServer().listen(port, '127.0.0.1').on('error', (error) => {
    console.log(error.code, error.syscall);
    first.close(() => {
      const client = net.connect(port, '127.0.0.1');
      client.on('error', (failure) => console.log(failure.code, failure.syscall));
      client.on('close', (hadError) => console.log('close', hadError));
    });
  });
});
