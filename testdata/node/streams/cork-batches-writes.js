// Corked writes reach _writev together, and _final runs before finish.
const { Writable, finished } = require('stream');
const batcher = new Writable({
  write: (chunk, encoding, done) => done(console.log('one', String(chunk))),
  writev: (writes, done) => done(console.log('batch', writes.map(({ chunk }) => String(chunk)))),
  final: (done) => setImmediate(done, console.log('final')),
});
batcher.cork();
batcher.write('a', () => console.log('a written'));
batcher.write('b');
console.log('buffered', batcher.writableLength);
process.nextTick(() => {
  batcher.uncork();
  batcher.end('c');
  console.log('ended', batcher.writableEnded, batcher.writableFinished);
});
batcher.on('finish', () => console.log('finish'));
finished(batcher, (error) => console.log('finished', error));
