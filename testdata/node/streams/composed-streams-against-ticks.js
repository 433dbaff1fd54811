// compose, Duplex.from and duplexPair take as many ticks and microtasks as Node's own code does.
const { compose, duplexPair, Duplex, PassThrough, Readable, Writable } = require('stream');
const sink = () => new Writable({ write(chunk, _, done) { console.log('sink', `${chunk}`); done(); } });
async function* shout(source) { for await (const chunk of source) yield `${chunk}!`; }
async function drain(source) { for await (const chunk of source) console.log('drain', `${chunk}`); }
const cases = {
  streams: () => compose(new PassThrough(), new PassThrough()).end('a'),
  generators: () => compose(shout, shout, shout).end('b'),
  closed: () => compose(['c'], shout, drain),
  failing: () => compose(new PassThrough(), async function* (source) { for await (const _ of source) throw new Error('no'); }).end('d'),
  pair: () => Duplex.from({ readable: Readable.from(['e']), writable: sink() }).end('f'),
  promise: () => Duplex.from(Promise.resolve('g')),
  consumer: () => Duplex.from(drain).end('h'),
  abandoned: () => Duplex.from(shout).destroy(),
  sides: () => { const [near, far] = duplexPair(); far.pipe(far); return near.end('i'); },
};
(async () => {
  for (const [name, make] of Object.entries(cases)) {
    let turns = 0;
    let microtasks = 0;
    const spin = (left) => left && queueMicrotask(() => { microtasks++; spin(left - 1); });
    const turn = () => turns++ < 30 && process.nextTick(() => { spin(9); queueMicrotask(turn); });
    turn();
    const stream = make();
    for (const event of ['data', 'end', 'finish', 'error', 'close']) {
      stream.on(event, (value) => console.log(name, event, `${value}`, turns, microtasks));
    }
    await new Promise(setImmediate);
  }
})();
