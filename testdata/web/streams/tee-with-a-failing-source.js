// An error in the source reaches both branches and discards what the slow one has queued.
let count = 0;
const source = new ReadableStream({
  pull(controller) {
    if (++count > 3) throw new Error('connection lost');
    controller.enqueue('chunk ' + count);
  },
});
const [cache, screen] = source.tee();
async function drain(name, stream, pause) {
  try {
    for await (const chunk of stream) {
      console.log(name, chunk);
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    }
  } catch (error) { console.log(name, 'failed:', error.message); }
}
Promise.all([drain('cache', cache, 10), drain('screen', screen, 0)]).then(() => console.log('both ended'));
queueMicrotask(() => console.log('microtask'));
setTimeout(() => console.log('timeout'));
