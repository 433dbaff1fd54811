import { compose, Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

async function* parse(lines) {
  for await (const line of lines) yield JSON.parse(line);
}
async function* double(numbers) {
  for await (const n of numbers) yield n * 2;
}
const seen = [];
const sink = new Writable({
  objectMode: true,
  write(n, _, done) {
    seen.push(n);
    done();
  },
});
await pipeline(Readable.from(['1', '2', '3']), compose(parse, double), sink);
console.log(seen);
await Readable.from(['{'])
  .compose(parse)
  .toArray()
  .catch((error) => console.log(error.name));
