// A default continuation usually beats older timers and messages.
setTimeout(async () => {
  setTimeout(() => console.log('timer'), 0);
  postMessage(0, '*'); onmessage = () => console.log('message');
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
  await scheduler.yield(); console.log('continued');
}, 100);
