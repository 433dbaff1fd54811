// AbortSignal.timeout aborts in a task of its own.
const s = AbortSignal.timeout(60);
s.addEventListener('abort', () => { console.log(s.reason.name); queueMicrotask(() => console.log('micro')); });
setTimeout(() => console.log('early', s.aborted), 0);
setTimeout(() => console.log('late', s.aborted), 140);
