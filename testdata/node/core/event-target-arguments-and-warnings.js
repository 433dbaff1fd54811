// An EventTarget reads its options before it looks at the listener, and warns of a null one and of too many.
const events = require('events');
const attempt = (f) => { try { f(); console.log('accepted'); } catch (e) { console.log(e.name, e.code); } };
process.on('warning', (warning) => console.log(warning.name, warning.message));
const target = new EventTarget();
target.addEventListener('a', null, { get passive() { console.log('passive is read'); } });
attempt(() => target.addEventListener('a', () => {}, { signal: null }));
attempt(() => target.addEventListener('a', () => {}, 'text'));
attempt(() => new Event('a', 'text'));
attempt(() => new MessageEvent('message', { source: 1 }));
attempt(() => new MessageEvent('message', { ports: [{}] }));
events.setMaxListeners(2, target);
for (let i = 0; i < 4; i++) target.addEventListener('b', () => {});
const { signal } = new AbortController();
console.log(events.getMaxListeners(target), events.getMaxListeners(signal));
for (let i = 0; i < 11; i++) signal.addEventListener('abort', () => {});
