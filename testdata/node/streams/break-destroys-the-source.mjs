// Leaving a for-await loop destroys the stream and ends its generator.
import { Readable } from 'node:stream';
async function* numbers() { try { for (let i = 0; ; i++) yield i; } finally { console.log('finally'); } }
const source = Readable.from(numbers()).on('close', () => console.log('close'));
for await (const n of source) { console.log(n); if (n === 1) break; }
console.log('after', source.destroyed);
console.log(await Readable.from([1, 2, 3, 4]).filter((n) => n % 2).map(async (n) => n * 2).toArray());
