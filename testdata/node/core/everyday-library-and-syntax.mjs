// The globals, methods and syntax that published snippets use most, in one program with one order.
import EventEmitter from 'node:events';
import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

var order = [];
const settle = (value) => new Promise(function (resolve) { setTimeout(resolve, 0, value); });
const { promise, resolve } = Promise.withResolvers();
class Counter { count = 0; get next() { return ++this.count; } }
function* pair() { yield 1; yield 2; }
async function* later() { for (const n of pair()) yield await settle(n); }

process.nextTick(() => order.push('tick'));
queueMicrotask(() => order.push('microtask'));
clearTimeout(setTimeout(() => order.push('never')));
await new Promise(setImmediate);
const counter = new Counter();
const interval = setInterval(() => counter.next === 2 && (clearInterval(interval), resolve('twice')), 1);
console.log(order, await promise);
console.log(await Promise.all([settle(1), 2]), await Promise.race([settle(1), 2]), await Promise.any([Promise.reject(1), 3]));
console.log(await Promise.allSettled([Promise.try(() => { throw 'no'; }), Promise.resolve().finally(() => {})]));
outer: for await (const n of later()) {
  let i = 0;
  while (true) if (++i > n) continue outer; else console.log(`${n}.${i}`);
}
try {
  await sleep(1000, null, { signal: AbortSignal.abort() });
} catch ({ name, code }) {
  console.log(name, code);
}
new EventEmitter().on('go', function (...rest) { console.log(this instanceof EventEmitter, ...rest); }).emit('go', 1, 2);
for await (const chunk of Readable.from(['a'])) console.log(chunk.toString());
[1, 2].map((n) => n * 2).forEach(console.log);
console.log(Math.max.apply(null, [1, 2]), Math.min.call(null, 1, 2), Math.abs.bind(null, -3)(), [1, 2].reduce((a, b) => a + b));
console.log(JSON.stringify(await Response.json({ ok: /a/.test('a') }).json()), pair().next()?.value, typeof Date.now());
console.log((await import('node:path')).basename('/a/b'), (await readFile(import.meta.filename, 'utf8')).startsWith('//'));
console.error(new Error('goes to standard error').message);
