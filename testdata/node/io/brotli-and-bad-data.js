const zlib = require('zlib');

zlib.brotliCompress('hello', (e, b) =>
  zlib.brotliDecompress(b, (e, t) => {
    console.log(`${t}`);
    zlib.gunzip(Buffer.from('nope'), (e) => console.log(e.code, e.message));
  }),
);
