// A slice of a blob is streamed through a transformation and collected again by a response.
// @record-wait 400
const csv = new Blob(['name,qty\n', 'fern,2\nmoss,5\n', 'ivy,1\n'], { type: 'text/csv' });
async function report() {
  console.log('header:', await csv.slice(0, 8).text());
  let text = '';
  const totals = new TransformStream({
    transform(part) { text += part; },
    flush(controller) {
      const rows = text.trim().split('\n').map((row) => row.split(','));
      console.log('rows', rows.length);
      controller.enqueue(JSON.stringify({ total: rows.reduce((sum, [, qty]) => sum + Number(qty), 0) }));
    },
  });
  const output = csv.slice(9).stream().pipeThrough(new TextDecoderStream()).pipeThrough(totals);
  const response = new Response(output.pipeThrough(new TextEncoderStream()));
  const { total } = await response.json();
  console.log('total', total, response.bodyUsed, response.body.locked);
}
report().then(() => console.log('done'));
Promise.resolve().then(() => console.log('microtask'));
