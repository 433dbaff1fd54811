// setImmediate queues a macrotask on Node, and does not exist in a browser.
try {
  setImmediate(() => console.log('immediate'));
} catch (error) {
  console.log(error.name, error.message);
}
Promise.resolve().then(() => console.log('microtask'));
