// Chunks that end in the middle of a line pass through a decoder, a line splitter and a parser.
class LineSplitter extends TransformStream {
  constructor() {
    let rest = '';
    super({
      transform(text, controller) {
        const lines = (rest + text).split('\n');
        rest = lines.pop();
        lines.forEach((line) => controller.enqueue(line));
      },
      flush(controller) {
        console.log('flush', JSON.stringify(rest));
        if (rest) controller.enqueue(rest);
      },
    });
  }
}
const packets = ['{"id":1}\n{"i', 'd":2}\n{"id":3}\nnot json\n', '{"id":4}'];
const body = new ReadableStream({
  async pull(controller) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (packets.length === 0) return controller.close();
    console.log('packet');
    controller.enqueue(new TextEncoder().encode(packets.shift()));
  },
});
async function main() {
  const records = new Response(body).body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new LineSplitter())
    .pipeThrough(new TransformStream({
      transform(line, controller) {
        try {
          controller.enqueue(JSON.parse(line));
        } catch {
          console.log('skipped', line);
        }
      },
    }));
  for await (const record of records) console.log('record', record.id);
}
main().finally(() => console.log('done'));
console.log('started');
