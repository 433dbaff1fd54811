// Each call on a descriptor takes a poll of its own.
const fs = require('fs');
fs.open(__filename, 'r', (e, fd) => {
  setImmediate(() => console.log('immediate'));
  fs.fstat(fd, (e, s) => fs.read(fd, Buffer.alloc(5), 0, 5, 0, (e, n, b) => {
    console.log(s.isFile(), n, String(b));
    fs.close(fd, () => fs.fstat(fd, (e) => { console.log(e.code); fs.realpath(__filename, (e, p) => console.log(p === __filename)); }));
  }));
});
