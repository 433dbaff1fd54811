// Only the promises that a program is handed can be rejected unhandled, and not those inside a stream.
process.on('unhandledRejection', (e) => console.log('unhandled', e));
new ReadableStream({
  pull() {
    throw 'a';
  },
}).pipeThrough(new TransformStream());
new ReadableStream({
  pull() {
    throw 'b';
  },
}).pipeTo(new WritableStream());
new ReadableStream({
  async start() {
    throw 'c';
  },
}).tee();
const w = new WritableStream({
  write() {
    throw 'd';
  },
}).getWriter();
w.write(1);
const t = new TransformStream({
  transform() {
    throw 'e';
  },
});
t.readable.getReader().read();
t.writable.getWriter().write(1);
new TransformStream({
  async start() {
    throw 'f';
  },
});
new ReadableStream({
  pull(c) {
    c.enqueue(1);
  },
})
  .pipeTo(
    new WritableStream(
      {
        write() {
          throw 'g';
        },
      },
      { highWaterMark: 3 },
    ),
  )
  .catch(() => {});
new ReadableStream({
  pull(c) {
    c.enqueue(1);
  },
})
  .pipeTo(
    new WritableStream({
      start(c) {
        c.error('h');
      },
    }),
  )
  .catch(() => {});
