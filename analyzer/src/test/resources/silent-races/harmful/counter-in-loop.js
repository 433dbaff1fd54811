const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let total = 0;
async function worker(sizes) {
  for (const size of sizes) {
    const sum = total;
    await pause(5);
    total = sum + size; // lost-update
  }
}
worker([1, 2]); worker([3]);
