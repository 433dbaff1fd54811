// process.nextTick runs ahead of promises on Node, and does not exist in a browser.
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));
try {
  process.nextTick(() => console.log('tick'));
} catch (error) {
  console.log(error.name, error.message);
}
