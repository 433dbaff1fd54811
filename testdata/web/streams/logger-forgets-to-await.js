// Writes that nobody awaits pile up, and all of those behind a failed one fail with it.
const disk = new WritableStream({
  start: () => Promise.resolve().then(() => console.log('opened')),
  async write(line) {
    if (line.includes('secret')) throw new RangeError('refused');
    console.log('wrote', line);
  },
  close() { console.log('closed'); },
}, { highWaterMark: 12, size: (line) => line.length });
const writer = disk.getWriter();
writer.closed.catch((error) => console.log('writer is dead:', error.message));
['boot', 'listening', 'a secret', 'bye'].forEach(async (line) => {
  console.log('room', writer.desiredSize);
  try {
    await writer.write(line);
    console.log('ok', line);
  } catch (error) {
    console.log('lost', line, error.name);
  }
});
writer.ready.then(() => console.log('ready'), () => console.log('never ready'));
writer.close().catch((error) => console.log('close failed', error.name, writer.desiredSize));
queueMicrotask(() => console.log('microtask'));
