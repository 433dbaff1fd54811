// Aborting a pipe lets the write in flight finish, and then aborts the sink and cancels the source.
const stop = new AbortController();
let part = 0;
const file = new ReadableStream({
  pull(controller) {
    console.log('read part', ++part);
    controller.enqueue(new Uint8Array(400));
  },
  cancel(reason) { console.log('file closed:', reason.name); },
}, new ByteLengthQueuingStrategy({ highWaterMark: 1024 }));
let sent = 0;
const progress = new TransformStream({
  transform(chunk, controller) {
    sent += chunk.byteLength;
    console.log('progress', sent);
    controller.enqueue(chunk);
    if (sent >= 1200) stop.abort();
  },
});
const server = new WritableStream({
  start(controller) { controller.signal.addEventListener('abort', () => console.log('sink told')); },
  async write(chunk) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    console.log('stored', chunk.length);
  },
  abort(reason) { console.log('upload dropped:', reason.name); },
});
file.pipeThrough(progress).pipeTo(server, { signal: stop.signal })
  .then(() => console.log('uploaded'), (error) => console.log('failed:', error.name))
  .finally(() => console.log('locked:', file.locked, server.locked));
