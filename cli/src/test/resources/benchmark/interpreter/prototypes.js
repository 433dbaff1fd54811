// The style of older packages: prototypes, arguments, call, apply and bind.
function Emitter() { this.handlers = Object.create(null); }
Emitter.prototype.on = function (name, handler) {
  (this.handlers[name] || (this.handlers[name] = [])).push(handler);
  return this;
};
Emitter.prototype.emit = function (name) {
  var rest = Array.prototype.slice.call(arguments, 1), list = this.handlers[name] || [];
  for (var i = 0; i < list.length; i++) list[i].apply(this, rest);
};
function Meter(limit) {
  Emitter.call(this);
  this.limit = limit;
  this.total = 0;
  this.on('add', this.add).on('full', this.reset.bind(this, 1));
}
Meter.prototype = Object.create(Emitter.prototype);
Meter.prototype.add = function (amount, factor) {
  if (typeof amount === 'number' && this.hasOwnProperty('total')) this.total += amount * factor;
  if (this.total > this.limit) this.emit('full');
};
Meter.prototype.reset = function (start) { this.total = start; };
var checksum = 0;
for (var round = 0; round < 9000; round++) {
  var meter = new Meter(100 + (round % 50));
  for (var i = 0; i < 100; i++) meter.emit('add', i % 13, 2);
  checksum = (checksum * 31 + meter.total) % 1000000007;
}
console.log(checksum);
