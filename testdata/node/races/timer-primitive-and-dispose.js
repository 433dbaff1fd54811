// What the handles of timers offer on each major.
const t = setTimeout(() => console.log('fired', t.hasRef ? t.hasRef() : 'no hasRef'), 20);
const i = setImmediate(() => setImmediate(() => console.log(i.hasRef ? i.hasRef() : 'none')));
const gone = setTimeout(() => console.log('not cleared'), 80); clearTimeout(+gone);
console.log(typeof Symbol.dispose, typeof t.close, t.constructor.name);
