const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let row;
const rows = {};
async function load(id) {
  row = await pause(10).then(() => ({ id }));
  rows[id] = row;
}
load(1);
load(2);
