const stream = require('stream');

let b = Buffer.alloc(0);
const t = new stream.Transform({
  readableObjectMode: true,
  transform(c, e, cb) {
    b = Buffer.concat([b, c]);
    while (b.length >= 2 && b.length >= 2 + b.readUInt16BE(0)) {
      const n = b.readUInt16BE(0);
      this.push({ s: b.toString('utf8', 2, 2 + n) });
      b = b.subarray(2 + n);
    }
    cb();
  },
  flush(cb) {
    cb(null, { rest: b });
  },
});
t.on('data', console.log);
t.write(Buffer.from([0, 2, 104]));
t.end(Buffer.from([105, 0]));
