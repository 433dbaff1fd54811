// setPriority fires prioritychange at once, and the tasks keep their age.
const c = new TaskController({ priority: 'background' });
c.signal.onprioritychange = (e) => console.log(e.previousPriority, e.target.priority);
scheduler.postTask(() => console.log('old'), { signal: c.signal });
scheduler.postTask(() => console.log('new'));
scheduler.postTask(() => console.log('fixed'), { signal: c.signal, priority: 'background' });
c.setPriority('user-visible'); console.log('end');
