// Whatever stands left of an await is evaluated before the function pauses.
let n = 0;
const see = (label, value) => (console.log(label), value);
async function main() {
  n += await 10;
  console.log('sum', n);
  const list = [n, ...[n], await 0, n];
  console.log(list.join());
  console.log(`${n} ${await 'paused'} ${n}`);
  const o = { a: n, [await 'b']: n, m() { return this.a; } };
  console.log(o.a, o.b, see('callee', o).m(await see('argument')));
  console.log(n && (await 'right'), null ?? (await 'fallback'), n ? await 'then' : await see('never'));
  const { x = await 'default', y = await see('never') } = { y: 1 };
  console.log(x, y, null?.[await see('never')]);
  switch (await 2) {
    case await see('case 1', 1): break;
    case await see('case 2', 2): console.log('matched'); break;
    case await see('never', 3):
  }
  for (let i = await 0; i < (await 2); i += await 1) console.log('round', i);
  try {
    try { return await Promise.reject('rejected'); } finally { console.log('finally', await n); }
  } catch (reason) {
    console.log(reason, await n);
  }
}
main();
(function bump(times) {
  n++;
  if (times) queueMicrotask(() => bump(times - 1));
})(40);
