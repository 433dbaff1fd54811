// A binary heap and a linked list: swaps by destructuring, comparators and pointer chasing.
class Heap {
  items = [];
  constructor(before) { this.before = before; }
  push(item) {
    const { items } = this;
    for (let at = items.push(item) - 1, up; at > 0 && this.before(items[at], items[(up = (at - 1) >> 1)]); at = up) {
      [items[at], items[up]] = [items[up], items[at]];
    }
  }
  pop() {
    const { items } = this, top = items[0], last = items.pop();
    if (items.length === 0) return top;
    items[0] = last;
    for (let at = 0, down; (down = 2 * at + 1) < items.length; at = down) {
      if (down + 1 < items.length && this.before(items[down + 1], items[down])) down++;
      if (!this.before(items[down], items[at])) break;
      [items[at], items[down]] = [items[down], items[at]];
    }
    return top;
  }
}
let seed = 11, checksum = 0;
for (let round = 0; round < 100; round++) {
  const heap = new Heap((a, b) => a.due < b.due);
  for (let i = 0; i < 1500; i++) heap.push({ due: (seed = (seed * 48271) % 2147483647) % 10000 });
  let list = null;
  while (heap.items.length > 0) list = { job: heap.pop(), next: list };
  for (; list !== null; list = list.next) checksum = (checksum * 31 + list.job.due) % 1000000007;
}
console.log(checksum);
