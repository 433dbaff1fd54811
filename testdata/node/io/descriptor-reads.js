const fs = require('fs');

fs.writeFileSync('fd.txt', 'hello world');
fs.open('fd.txt', 'r+', (e, fd) =>
  fs.fstat(fd, (e, s) =>
    fs.read(fd, Buffer.alloc(5), 0, 5, 6, (e, n, b) => {
      console.log(s.size, n, b);
      fs.ftruncate(fd, 2, () => fs.close(fd, (e) => console.log(e, fs.readFileSync('fd.txt'))));
    }),
  ),
);
