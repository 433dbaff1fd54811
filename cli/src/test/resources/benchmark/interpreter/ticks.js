// Node's own queues: ticks, microtasks and an EventEmitter.
const { EventEmitter } = require('node:events');
const bus = new EventEmitter();
let checksum = 0;
bus.on('item', (id, weight) => { checksum = (checksum * 31 + id * weight) % 1000000007; });
function produce(id, done) {
  process.nextTick(() => {
    bus.emit('item', id, id % 5);
    queueMicrotask(() => done(null, id));
  });
}
function round(number) {
  let left = 100;
  bus.once('drained', () => (number < 3000 ? round(number + 1) : console.log(checksum)));
  for (let id = 0; id < 100; id++) produce(id + number, () => --left === 0 && bus.emit('drained'));
}
round(0);
