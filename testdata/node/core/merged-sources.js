const stream = require('stream');

const out = new stream.PassThrough({ objectMode: true });
let n = 2;
for (const a of [
  [1, 2],
  [3, 4],
])
  stream.Readable.from(a)
    .on('end', () => --n || out.end())
    .pipe(out, { end: false });
out.on('unpipe', () => console.log('unpipe'));
(async () => {
  for await (const x of out) console.log(x);
})();
