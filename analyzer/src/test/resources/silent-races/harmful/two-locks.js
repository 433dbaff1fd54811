const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

class Lock {
  held = false;
  waiting = [];
  acquire() {
    if (this.held) return new Promise((resolve) => this.waiting.push(resolve));
    this.held = true;
  }
  release() {
    const next = this.waiting.shift();
    if (next) next();
    else this.held = false;
  }
}
async function both(first, second) {
  await pause(10);
  await first.acquire();
  await pause(10);
  await second.acquire();
  second.release();
  first.release();
}
const [a, b] = [new Lock(), new Lock()];
(async () => {
  await Promise.all([both(a, b), both(b, a)]); // hangs
})();
