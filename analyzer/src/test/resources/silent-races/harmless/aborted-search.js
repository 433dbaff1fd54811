const { setTimeout: sleep } = require('node:timers/promises');
const view = { hits: null, status: 'idle' };
let controller;
async function search(text) {
  controller?.abort();
  controller = new AbortController();
  view.status = 'loading';
  try {
    view.hits = await sleep(Math.random() * 30, [text], { signal: controller.signal });
    view.status = 'ready';
  } catch (error) {
    if (error.name !== 'AbortError') throw error;
  }
}
search('a');
setTimeout(search, 5, 'ab');
