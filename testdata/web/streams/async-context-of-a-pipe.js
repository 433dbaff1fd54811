// A pipe goes on in the async context in which it began.
const als = new (require('async_hooks').AsyncLocalStorage)();
const L = (w) => console.log(w, als.getStore());
let c;
const r = als.run(
  'src',
  () =>
    new ReadableStream({
      start(x) {
        c = x;
      },
      pull() {
        L('pull');
      },
    }),
);
const t = als.run(
  'ts',
  () =>
    new TransformStream({
      transform(x, k) {
        L('transform');
        k.enqueue(x);
      },
      flush() {
        L('flush');
      },
    }),
);
const w = als.run(
  'sink',
  () =>
    new WritableStream({
      write() {
        L('write');
      },
      close() {
        L('close');
      },
    }),
);
const m = als.run('p1', () => r.pipeThrough(t));
als.run('p2', () => m.pipeTo(w));
setTimeout(() =>
  als.run('push', () => {
    c.enqueue(1);
    c.enqueue(2);
    c.enqueue(3);
    c.close();
  }),
);
