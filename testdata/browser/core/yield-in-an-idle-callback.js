// In an idle callback, scheduler.yield continues at background priority.
requestIdleCallback(async () => {
  scheduler.postTask(() => console.log('user-visible'));
  await scheduler.yield();
  console.log('continued');
});
