// With preventClose several sources share one writable side, and a failing one ends the whole.
const of = (name, count, fails) => {
  let index = 0;
  return new ReadableStream({
    pull(controller) {
      if (index < count) controller.enqueue(name + index++);
      else if (fails) controller.error(new Error(`${name} broke`));
      else controller.close();
    },
  });
};
function concat(sources) {
  const { readable, writable } = new TransformStream();
  sources
    .reduce((before, source) => before.then(() => {
      console.log('next source');
      return source.pipeTo(writable, { preventClose: true });
    }), Promise.resolve())
    .then(() => writable.close(), (error) => console.log('concat gave up:', error.message));
  return readable;
}
concat([of('a', 2), of('b', 3, true), of('c', 1)])
  .pipeTo(new WritableStream({
    write(chunk) { console.log('out', chunk); },
    abort(error) { console.log('out aborted:', error.message); },
  }, new CountQueuingStrategy({ highWaterMark: 2 })))
  .catch((error) => console.log('caught', error.message));
