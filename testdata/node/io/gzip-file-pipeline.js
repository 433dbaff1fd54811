// Data that goes through gzip into a file and back is exact.
const fs = require('fs');
const zlib = require('zlib');
const { Readable, Writable } = require('stream');
const { pipeline } = require('stream/promises');
const file = require('path').join(require('os').tmpdir(), `archive-${process.pid}.gz`);
(async () => {
  await pipeline(Readable.from(['first ', 'second']), zlib.createGzip(), fs.createWriteStream(file));
  console.log('packed');
  const printer = new Writable({
    write(chunk, encoding, done) {
      console.log('unpacked', String(chunk));
      done();
    },
  });
  await pipeline(fs.createReadStream(file), zlib.createGunzip(), printer);
  console.log(String(zlib.unzipSync(fs.readFileSync(file))));
  fs.unlinkSync(file);
  zlib.gunzip('plain text', (error) => console.log(error.code, error.message));
})();
