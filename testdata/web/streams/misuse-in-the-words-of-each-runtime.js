// The errors of misused streams, in the words of each runtime.
const locked = (s) => {
  s.getReader ? s.getReader() : s.getWriter();
  return s;
};
const released = (r) => {
  r.releaseLock();
  return r;
};
const R = (source) => new ReadableStream(source),
  W = (sink) => new WritableStream(sink);
const control = (action) => R({ start: action });
const closing = (w) => {
  w.close();
  return w;
};
const misuses = [
  () => locked(R()).getReader(),
  () => locked(R()).cancel(),
  () => locked(R()).tee(),
  () => locked(R()).pipeTo(W()),
  () => R().pipeTo(locked(W())),
  () => locked(R()).pipeThrough(new TransformStream()),
  () => R().pipeThrough({ readable: R(), writable: locked(W()) }),
  () => released(R().getReader()).read(),
  () => released(R().getReader()).cancel(),
  () => released(R().getReader()).closed,
  () => {
    const r = R().getReader();
    const read = r.read();
    r.releaseLock();
    return read;
  },
  () =>
    control((c) => {
      c.close();
      c.close();
    }),
  () =>
    control((c) => {
      c.close();
      c.enqueue(1);
    }),
  () =>
    control((c) => {
      c.enqueue(1);
      c.close();
      c.enqueue(1);
    }),
  () =>
    control((c) => {
      c.error();
      c.enqueue(1);
    }),
  () =>
    control((c) => {
      c.enqueue(1);
      c.close();
      c.close();
    }),
  () =>
    control((c) => {
      c.error();
      c.close();
    }),
  () => locked(W()).getWriter(),
  () => locked(W()).abort(),
  () => locked(W()).close(),
  () => closing(W().getWriter()).write(1),
  () => closing(W().getWriter()).close(),
  async () => {
    const w = W().getWriter();
    await w.close();
    await w.close();
  },
  () => released(W().getWriter()).write(1),
  () => released(W().getWriter()).closed,
  () => R().pipeTo(closing(W())),
  () =>
    new TransformStream({
      start(c) {
        c.terminate();
        c.enqueue(1);
      },
    }),
  () =>
    new TransformStream({
      start(c) {
        c.terminate();
      },
    }).writable.getWriter().closed,
];
(async () => {
  for (const [index, misuse] of misuses.entries()) {
    try {
      await misuse();
    } catch (error) {
      console.log(index, error.name, error.message);
    }
  }
})();
