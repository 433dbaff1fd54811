const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const ready = new Map();
let next = 0, shown = '';
async function fetchPage(index) {
  ready.set(index, await pause(10).then(() => 'page ' + index));
  while (ready.has(next)) { shown = ready.get(next); ready.delete(next++); }
}
fetchPage(0); fetchPage(1); fetchPage(2);
