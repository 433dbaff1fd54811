// A handle keeps its own position, which a read or write at a given place leaves alone.
const fs = require('fs');
const file = require('path').join(require('os').tmpdir(), `file-handle-${process.pid}`);
(async () => {
  const handle = await fs.promises.open(file, 'w+');
  console.log((await handle.write('header;')).bytesWritten);
  await handle.write(Buffer.from('body'), 0, 4);
  await handle.write('H', 0);
  const { bytesRead, buffer } = await handle.read(Buffer.alloc(6), 0, 6, 0);
  console.log(bytesRead, String(buffer), (await handle.stat()).size);
  await handle.truncate(8);
  await handle.close();
  fs.open(file, 'r', (error, fd) => {
    fs.read(fd, Buffer.alloc(20), 0, 20, null, (failure, count, data) => {
      console.log(failure, data.toString('utf8', 0, count));
      fs.close(fd, () => fs.unlink(file, (...results) => console.log(results)));
    });
  });
})();
