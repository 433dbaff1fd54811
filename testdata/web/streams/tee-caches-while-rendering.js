// The faster branch of a tee sets the pace, and a branch that stops early does not cancel the source.
const words = ['the', 'quick', 'brown', 'fox'];
const tokens = new ReadableStream({
  async pull(controller) {
    const word = await Promise.resolve(words.shift());
    word ? controller.enqueue(word) : controller.close();
  },
  cancel() { console.log('source cancelled'); },
});
const [forScreen, forCache] = tokens.tee();
async function preview() {
  let shown = 0;
  for await (const word of forScreen) {
    console.log('show', word);
    if (++shown === 2) break;
  }
  console.log('preview over');
}
async function cache() {
  const reader = forCache.getReader();
  const all = [];
  try {
    while (true) {
      const { done, value } = await reader.read();
      if (done) return all.join(' ');
      console.log('keep', value);
      all.push(value);
    }
  } finally {
    reader.releaseLock();
  }
}
Promise.all([preview(), cache()]).then(([, text]) => console.log('cached:', text));
setTimeout(() => console.log('timeout'));
