// An event with several listeners holds an array, which from Node 24 has a symbol of its own.
const emitter = new (require('events'))();
emitter.on('one', function only() {});
emitter.on('two', function first() {});
emitter.prependListener('two', function second() {});
console.log(emitter);
