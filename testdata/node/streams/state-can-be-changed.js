// A change to a stream's state has its effect, and the buffer and the pipes are live arrays.
const { Readable, Writable } = require('stream');
const source = new Readable({ read() {} });
source._readableState.objectMode = true;
source._readableState.highWaterMark = 2;
const buffer = source.readableBuffer;
const { pipes } = source._readableState;
console.log(source.push(1), source.push(2), source.push(3), source.read(), buffer);
const sinks = [0, 1].map(() => new Writable({ objectMode: true, highWaterMark: 1, write() {} }));
sinks.forEach((sink) => source.pipe(sink));
source.on('pause', () => console.log(pipes.length, source._readableState.awaitDrainWriters.size));
const closed = new Writable();
closed._writableState.ended = true;
console.log(closed.writable);
closed.destroy().on('close', () => {
  closed._undestroy();
  console.log(closed.destroyed, closed.writable);
});
