const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let latest = 0, shown = null;
const isCurrent = (id) => id === latest;
async function search(text) {
  const id = ++latest;
  const hits = await pause(20).then(() => [text]);
  if (isCurrent(id)) shown = hits;
}
search('a'); setTimeout(search, 5, 'ab');
