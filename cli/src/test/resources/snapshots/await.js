async function load() {
  console.log('load');
  await null;
  console.log('loaded');
  return Promise.resolve();
}
setTimeout(() => console.log('timeout'), 100);
load().then(() => console.log('shown'));
Promise.resolve().then(() => console.log('then'));
console.log('end');
