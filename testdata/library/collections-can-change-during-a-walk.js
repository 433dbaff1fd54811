// A walk skips what is deleted and reaches what is added, even after a clear.
const seen = new Set([1, 2, 3]);
for (const item of seen) {
  console.log(item);
  if (item === 1) seen.delete(1), seen.delete(2), seen.add(4);
  if (item === 4) seen.clear(), seen.add(5);
}
const map = new Map([[NaN, 'nan'], [-0, 'zero']]);
console.log(map.get(NaN), map.get(0), Object.is([...map.keys()][1], 0));
const queue = Array.from({ length: 200 }, (_, index) => index);
for (let turn = 0; turn < 500; turn++) queue.push(queue.shift());
queue.splice(1, 196, 'cut');
console.log(queue.join());
