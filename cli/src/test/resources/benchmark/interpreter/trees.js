// Classes, private fields and recursion.
class Tree {
  #left = null;
  #right = null;
  constructor(key) { this.key = key; }
  add(key) {
    if (key < this.key) this.#left ? this.#left.add(key) : (this.#left = new Tree(key));
    else this.#right ? this.#right.add(key) : (this.#right = new Tree(key));
  }
  get height() { return 1 + Math.max(this.#left?.height ?? 0, this.#right?.height ?? 0); }
}
let seed = 7;
let heights = 0;
for (let round = 0; round < 30; round++) {
  const tree = new Tree(32768);
  for (let i = 0; i < 10000; i++) tree.add((seed = (seed * 75 + 74) % 65537));
  heights = (heights * 31 + tree.height) % 1000000007;
}
console.log(heights);
