// A streamed chat answer is decoded, split into events and read one token at a time.
const encoder = new TextEncoder();
const tokens = ['Hel', 'lo', ' wörld'];
const body = new ReadableStream({
  async start(controller) {
    for (const token of tokens) {
      controller.enqueue(encoder.encode(`data: ${JSON.stringify({ token })}\n\n`));
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    controller.enqueue(encoder.encode('data: [DONE]\n\n'));
    controller.close();
    console.log('server done');
  },
});
function splitEvents() {
  let buffer = '';
  return new TransformStream({
    transform(text, controller) {
      buffer += text;
      const parts = buffer.split('\n\n');
      buffer = parts.pop();
      parts.forEach((part) => controller.enqueue(part.slice(6)));
    },
    flush() { console.log('flush'); },
  });
}
(async () => {
  const response = new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
  const reader = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(splitEvents()).getReader();
  while (true) {
    const { done, value } = await reader.read();
    if (done) break;
    console.log(value === '[DONE]' ? 'end mark' : JSON.parse(value).token);
  }
  console.log('client done');
})();
console.log('started');
