// Node streams and web streams mix in one pipeline.
const { Readable, Writable } = require('node:stream');
const { pipeline, finished } = require('node:stream/promises');
const { text } = require('node:stream/consumers');
const { TransformStream, ReadableStream } = require('node:stream/web');
const upper = () =>
  new TransformStream({
    transform(chunk, c) {
      console.log('upper', String(chunk));
      c.enqueue(String(chunk).toUpperCase());
    },
  });
(async () => {
  const out = new Writable({
    write(chunk, encoding, done) {
      console.log('out', chunk.toString());
      setImmediate(done);
    },
  });
  out.on('finish', () => console.log('finish'));
  await pipeline(Readable.from(['a', 'b']), upper(), out);
  console.log('piped');
  const web = Readable.toWeb(Readable.from(['c', 'd'])).pipeThrough(upper());
  finished(web).then(() => console.log('finished', web));
  console.log(await text(Readable.fromWeb(web)));
  const reader = ReadableStream.from(['e']).getReader();
  console.log(await reader.read(), await reader.read());
})();
process.nextTick(() => console.log('tick'));
