const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let head = null, all = [], seen = {}, text = '';
let first;
const groups = new Map();
async function add(value) {
  const item = await pause(10).then(() => value);
  head = { item, next: head };
  all = [...all, item];
  seen = { ...seen, [item]: true };
  text += item;
  first ??= item;
  groups.set('all', (groups.get('all') ?? []).concat(item));
}
add('a'); add('b'); setTimeout(add, 3, 'c');
