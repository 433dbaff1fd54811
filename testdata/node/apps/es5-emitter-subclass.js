// A constructor function inherits from EventEmitter, and watches its own listeners come and go.
var EventEmitter = require('events').EventEmitter;
var util = require('util');

function Ticker(limit) {
  EventEmitter.call(this);
  var self = this;
  var count = 0;
  this.on('newListener', function (event) {
    console.log('adding', event, 'to', self.listenerCount(event));
  });
  this.on('removeListener', function (event) {
    console.log('removed', event);
  });
  (function tick() {
    setImmediate(function () {
      var heard = self.emit('tick', ++count);
      console.log('tick', count, 'heard:', heard);
      if (count < limit) tick();
      else self.removeAllListeners('tick');
    });
  })();
}
util.inherits(Ticker, EventEmitter);

var ticker = new Ticker(3);
ticker.once('tick', function (n) {
  console.log('once', n, this === ticker);
});
ticker.on('tick', function second(n) {
  console.log('second', n);
  if (n === 2) ticker.removeListener('tick', second);
});
ticker.prependListener('tick', function (n) {
  console.log('first', n);
});
console.log(ticker.eventNames(), Ticker.super_ === EventEmitter, ticker instanceof EventEmitter);
