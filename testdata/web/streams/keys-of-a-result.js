// The order of the keys in a result depends on the runtime, and on Node 24 even on whether the chunk had to wait.
(async () => {
  const show = async (name, promise) => console.log(name, Object.keys(await promise).join());
  const source = () => {
    let left = 2;
    return new ReadableStream(
      {
        start(c) {
          c.enqueue(1);
        },
        pull(c) {
          left-- ? c.enqueue(1) : c.close();
        },
      },
      { highWaterMark: 0 },
    );
  };
  const reader = source().getReader();
  for (let i = 0; i < 5; i++) await show('read', reader.read());
  const iterator = source().values();
  for (let i = 0; i < 5; i++) await show('next', iterator.next());
  await show('return', iterator.return());
  await show('return', source().values().return());
})();
