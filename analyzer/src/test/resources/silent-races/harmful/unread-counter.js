const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let unread = 1, reported = 0;
async function report() {
  const count = unread;
  await pause(10);
  reported += count;
  unread = 0; // lost-update
}
report();
setTimeout(() => unread++, 5);
