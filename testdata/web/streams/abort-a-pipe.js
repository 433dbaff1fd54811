// An aborted pipe waits for the write in flight, aborts the sink and cancels the source.
const controller = new AbortController();
let n = 0;
const source = new ReadableStream({
  pull(c) { console.log('pull', n); c.enqueue(n++); },
  cancel(reason) { console.log('cancel', reason.name); },
}, new CountQueuingStrategy({ highWaterMark: 2 }));
const sink = new WritableStream({
  async write(chunk) {
    console.log('write', chunk);
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (chunk === 2) controller.abort();
  },
  abort(reason) { console.log('abort', reason.name); },
});
source.pipeTo(sink, { signal: controller.signal })
  .then(() => console.log('piped'))
  .catch((error) => console.log('failed', error.name))
  .finally(() => console.log('locked', source.locked, sink.locked));
