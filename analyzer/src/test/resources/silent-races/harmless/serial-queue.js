const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

class Queue {
  tasks = [];
  running = false;
  push(task) { this.tasks.push(task); this.next(); }
  next() {
    if (this.running || !this.tasks.length) return;
    this.running = true;
    this.tasks.shift()(() => { this.running = false; this.next(); });
  }
}
const queue = new Queue();
let total = 0;
function add(amount) {
  queue.push((done) => {
    const before = total;
    setTimeout(() => { total = before + amount; done(); }, Math.random() * 10);
  });
}
add(1); add(2); setTimeout(add, 5, 3);
