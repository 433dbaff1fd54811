import { setInterval, scheduler, setImmediate } from 'node:timers/promises';
let n = 0;
for await (const v of setInterval(50, 'beat')) {
  console.log(v);
  if (++n === 2) break;
}
scheduler.yield().then(() => console.log('yield'));
console.log(await setImmediate('imm'));
await scheduler.wait(10);
console.log('waited');
