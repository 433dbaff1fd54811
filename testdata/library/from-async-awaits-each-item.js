// Array.fromAsync takes its items one at a time, and awaits the mapper's results too.
async function* letters() {
  yield 'a';
  yield 'b';
}
Array.fromAsync(letters()).then(items => console.log('generator', items.join()));
Array.fromAsync([Promise.resolve(1), 2], n => n * 2).then(items => console.log('mapped', items.join()));
Array.fromAsync({ length: 2, 0: 'x', 1: Promise.resolve('y') }).then(items => console.log('array-like', items.join()));
Array.fromAsync([Promise.reject('no')]).catch(reason => console.log('rejected', reason));
let tick = Promise.resolve();
for (let i = 1; i <= 14; i++) tick = tick.then(() => console.log('tick', i));
