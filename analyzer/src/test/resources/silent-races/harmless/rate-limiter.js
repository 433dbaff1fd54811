const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let tokens = 1, state = 'closed';
const waiting = [];
async function call(n) {
  if (tokens === 0) await new Promise((resolve) => waiting.push(resolve));
  else tokens--;
  state = 'busy ' + n;
  await pause(10);
  state = 'idle';
  if (waiting.length) waiting.shift()(); else tokens++;
}
async function main() { await Promise.all([call(1), call(2), call(3)]); }
main();
