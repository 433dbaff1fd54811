const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const stats = { lastReply: null, total: 0 };
async function ping(host) {
  const reply = await pause(10).then(() => `${host} is up`);
  stats.total++;
  stats.lastReply = reply;
}
Promise.all(['a', 'b', 'c'].map(ping));
