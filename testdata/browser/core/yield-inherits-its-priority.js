// A continuation goes just ahead of the tasks of its own priority, which it inherits across await.
// Firefox loses it in the microtasks right after the callback.
scheduler.postTask(async () => {
  console.log('background starts');
  scheduler.postTask(() => console.log('visible'));
  await null;
  await scheduler.yield();
  console.log('background goes on');
}, { priority: 'background' });
scheduler.postTask(() => console.log('second background'), { priority: 'background' });
(async () => {
  scheduler.postTask(() => console.log('first visible'));
  await scheduler.yield();
  console.log('script goes on');
})();
