import { on, once, EventEmitter } from 'node:events';
const e = new EventEmitter();
const c = new AbortController();
setImmediate(() => {
  e.emit('job', 1);
  e.emit('job', 2);
  c.abort('stop');
});
once(e, 'never', { signal: c.signal }).catch((x) => console.log('once', x.cause));
try {
  for await (const [j] of on(e, 'job', { signal: c.signal })) console.log(j);
} catch (x) {
  console.log(x.code, e.listenerCount('job'));
}
