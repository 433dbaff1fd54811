const c = new TaskController({ priority: 'background' });
c.signal.onprioritychange = (e) => console.log(e.previousPriority);
scheduler.postTask(() => console.log('visible'));
scheduler.postTask(
  async () => {
    console.log('a');
    await scheduler.yield();
    console.log('b');
  },
  { signal: c.signal },
);
c.setPriority('user-blocking');
