// A stream made with util.inherits flows between the program's own ticks.
const { Readable } = require('stream');
function Counter(limit) {
  Readable.call(this, { objectMode: true });
  this.limit = limit;
  this.count = 0;
}
require('util').inherits(Counter, Readable);
Counter.prototype._read = function () {
  this.push(++this.count > this.limit ? null : this.count);
};
const counter = new Counter(2);
for (const event of ['data', 'end', 'close']) counter.on(event, (value) => console.log(event, value));
(function tick(n) {
  console.log('tick', n);
  if (n < 4) process.nextTick(tick, n + 1);
})(0);
