// Each message is a task, with its own microtasks.
const channel = new MessageChannel(), work = ['a', 'b', 'c'];
channel.port1.onmessage = () => {
  const unit = work.shift(), start = performance.now();
  while (performance.now() - start < 5);
  console.log('unit', unit);
  Promise.resolve().then(() => console.log('commit', unit));
  if (work.length) channel.port2.postMessage(null);
};
channel.port2.postMessage(null);
console.log('scheduled');
