// for await over a stream takes fewer microtasks from Node 24, and break destroys the stream.
const { Readable } = require('stream');
function* numbers() {
  try {
    yield* [1, 2, 3, 4];
  } finally {
    console.log('generator closed');
  }
}
const stream = Readable.from(numbers()).on('close', () => console.log('close'));
(async () => {
  for await (const n of stream) {
    console.log('item', n);
    Promise.resolve().then(() => console.log('first')).then(() => console.log('second'));
    if (n === 3) break;
  }
  console.log('left', stream.destroyed);
})();
