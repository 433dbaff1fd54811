// postTask settles its promise with the outcome, and refuses bad options at once.
scheduler.postTask(() => console.log('delayed'), { delay: 90, priority: 'user-blocking' });
scheduler.postTask(() => { throw new Error('boom'); }).catch((e) => console.log(e.message));
scheduler.postTask(() => 42, { priority: 'user-blocking' }).then(console.log);
scheduler.postTask(() => {}, { signal: AbortSignal.abort('no') }).catch((e) => console.log('aborted', e));
scheduler.postTask(() => {}, { priority: 'urgent' }).catch((e) => console.log(e.name));
