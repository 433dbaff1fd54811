// setPriority moves waiting tasks and fires its event at once; abort rejects them at once.
const raised = new TaskController({ priority: 'background' });
const dropped = new TaskController();
raised.signal.onprioritychange = (event) => console.log(event.previousPriority, 'to', raised.signal.priority);
scheduler.postTask(() => console.log('visible'));
scheduler.postTask(() => console.log('raised'), { signal: raised.signal });
scheduler.postTask(() => console.log('dropped'), { signal: dropped.signal }).catch((error) => console.log(error.name));
scheduler.postTask(() => console.log('blocking'), { priority: 'user-blocking' });
raised.setPriority('user-blocking');
dropped.abort();
console.log('script');
