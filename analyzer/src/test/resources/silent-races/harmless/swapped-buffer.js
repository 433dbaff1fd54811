const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let pending = ['a'];
const sent = [];
async function flush() {
  const batch = pending;
  pending = [];
  await pause(10);
  sent.push(...batch);
}
flush();
setTimeout(() => { pending.push('b'); flush(); }, 5);
