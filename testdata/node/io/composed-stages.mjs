import { compose, Readable, Transform } from 'node:stream';
const upper = new Transform({
  transform(c, e, cb) {
    cb(null, `${c}`.toUpperCase());
  },
});
for await (const c of Readable.from(['a']).pipe(
  compose(upper, async function* (s) {
    for await (const c of s) yield c + '!';
  }),
))
  console.log(`${c}`);
