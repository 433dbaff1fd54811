const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const config = { host: null };
let url = null;
async function connect() {
  const host = config.host;
  await pause(10);
  url = `https://${host ?? 'localhost'}/`;
}
const cache = {};
async function name(id) {
  const known = cache[id];
  const user = known ?? await pause(10).then(() => ({ label: 'user ' + id }));
  cache[id] = { label: `${user.label}` };
}
connect(); connect(); name(1); name(1);
