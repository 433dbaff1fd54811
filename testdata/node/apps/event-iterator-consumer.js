// A slow consumer reads buffered events with for await, and gets the error only after them.
const { EventEmitter, on } = require('events');

const feed = new EventEmitter();

(async () => {
  try {
    for await (const [symbol, price] of on(feed, 'quote')) {
      console.log('read', symbol, price);
      await new Promise((resolve) => setImmediate(resolve));
    }
  } catch (error) {
    console.log('feed failed:', error.message, feed.listenerCount('quote'));
  }
})();

feed.emit('quote', 'A', 1);
feed.emit('quote', 'B', 2);
setImmediate(() => {
  feed.emit('quote', 'C', 3);
  feed.emit('error', new Error('disconnected'));
  console.log('heard after the error:', feed.emit('quote', 'D', 4));
});
