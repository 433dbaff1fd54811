const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let pending = [];
async function flush() {
  const batch = pending.slice();
  await pause(10);
  sent.push(...batch);
  pending = []; // lost-update
}
const sent = [];
pending.push('a');
flush();
setTimeout(() => pending.push('b'), 5);
