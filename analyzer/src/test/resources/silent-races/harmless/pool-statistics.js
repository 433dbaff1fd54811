const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const stats = { active: 0, peak: 0, lastDone: null, mean: 0, count: 0 };
const queue = [4, 8, 6];
async function runner() {
  while (queue.length) {
    const size = queue.shift();
    stats.peak = Math.max(stats.peak, ++stats.active);
    const result = await pause(10).then(() => size * 2);
    stats.active -= 1;
    stats.count++;
    stats.mean += (result - stats.mean) / stats.count;
    stats.lastDone = size;
  }
}
Promise.all([runner(), runner()]);
