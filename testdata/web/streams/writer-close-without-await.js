// Writes that nobody awaits queue up, and a write after close is rejected.
const { readable, writable } = new TransformStream({
  start() { console.log('start'); },
  async transform(line, controller) { console.log('transform', line); controller.enqueue(line + '\n'); },
  flush(controller) { controller.enqueue('EOF'); },
});
const writer = writable.getWriter();
for (const line of ['one', 'two']) {
  writer.write(line).then(() => console.log('written', line));
  console.log('desired', writer.desiredSize);
}
writer.close().then(() => console.log('closed'));
writer.write('late').catch((error) => console.log('late', error.name));
new Response(readable.pipeThrough(new TextEncoderStream())).text().then((text) => console.log(JSON.stringify(text)));
