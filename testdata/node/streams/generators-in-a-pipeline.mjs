// Async generators and functions can be the stages of a pipeline, and streams have array-like methods.
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

const total = await pipeline(
  Readable.from([1, 2, 3]),
  async function* (source) {
    for await (const n of source) yield n * 10;
  },
  async (source) => {
    let sum = 0;
    for await (const n of source) console.log('sum', (sum += n));
    return sum;
  },
);
console.log('total', total);
const doubled = Readable.from([1, 2, 3, 4]).map(async (n) => n * 2, { concurrency: 2 });
console.log(await doubled.filter((n) => n > 2).take(2).toArray());
console.log(await text(Readable.from([Buffer.from('a'), 'b'])));
