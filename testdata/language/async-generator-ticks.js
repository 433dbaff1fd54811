// Each request to an async generator costs a fixed number of microtasks, which the version of V8 decides.
let tick = 0;
(function count() { if (++tick < 60) Promise.resolve().then(count); })();
const log = label => result => console.log(tick, label, JSON.stringify(result));
async function* inner() { yield 1; return 2; }
async function* outer() {
  try {
    yield Promise.resolve(0);
    yield yield* inner();
    yield* [3];
  } finally {
    console.log(tick, 'finally');
  }
}
const generator = outer();
for (let i = 0; i < 4; i++) generator.next().then(log('next'));
generator.return(Promise.resolve('early')).then(log('return'));
generator.next().then(log('after'));
inner().return('unstarted').then(log('return'));
inner().throw('unstarted').catch(log('throw'));
(async () => {
  for await (const value of [Promise.resolve('a'), 'b', 'c']) {
    log('plain')(value);
    if (value === 'b') break;
  }
  for await (const value of inner()) log('async')(value);
  log('done')(null);
})();
