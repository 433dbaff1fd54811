// A web stream made from a generator is piped into Node's streams.
import { Readable, Writable, Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
async function* rows() {
  try { for (const row of ['a', 'b', 'c']) { console.log('yield', row); yield row; } }
  finally { console.log('generator done'); }
}
const upper = new Transform({ transform(chunk, _, done) { done(null, chunk.toString().toUpperCase()); } });
const out = new Writable({ write(chunk, _, done) { console.log('write', chunk.toString()); setImmediate(done); } });
out.on('finish', () => console.log('finish'));
await pipeline(Readable.fromWeb(ReadableStream.from(rows())), upper, out);
console.log('pipeline done');
