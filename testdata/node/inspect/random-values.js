// Nested values of every kind from a seeded generator. Each line is a digest of the text of fifty, and of its options.
const { inspect } = require('util');
let seed = 7;
const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (...options) => options[below(options.length)];
const times = (n, make) => Array.from({ length: n }, make);
const text = () => times(pick(0, 1, 5, 20, 90), () => (below(12) ? 'abc '[below(4)] : pick("'", '"', '`', '\n', '中', '\x1b'))).join('');
const key = () => pick('a', 'id', 'longer_name', '$b', '7', text(), Symbol('s'));
const primitive = () => pick(below(10), below(1e5), below(99) / 7, -0, text(), null, undefined, true, BigInt(below(99)));
class Plain {}
class List extends Array {}
class Tagged { get [Symbol.toStringTag]() { return 'Tag'; } }
const enclosing = [];

function filled(object, depth) {
  enclosing.push(object);
  times(below(5), () => { object[key()] = value(depth - 1); });
  return enclosing.pop();
}

function value(depth) {
  if (depth <= 0 || !below(5)) return primitive();
  const few = () => times(below(8), () => value(depth - 1));
  return pick(
    () => filled({}, depth),
    () => filled(pick(new Plain(), new Tagged(), Object.create(null), () => {}, new Date(1e9), /x/g, Object(1)), depth),
    few,
    () => times(pick(7, 17, 30, 101), pick(() => below(999), () => `s${below(99)}`, primitive)),
    () => Object.assign(List.from(few()), { length: 9 }),
    () => new Map(few().map((item) => [primitive(), item])),
    () => new Set(few()).values(),
    () => Promise.resolve(value(depth - 1)),
    () => new Float64Array(pick(0, 2, 20)),
    () => pick(null, ...enclosing),
  )();
}

for (const options of [{}, {}, { depth: null }, { compact: false }, { compact: true }, { breakLength: 40 }, { sorted: true }]) {
  let digest = 0;
  for (const character of times(50, () => inspect(value(1 + below(3)), options)).join()) {
    digest = (digest * 31 + character.codePointAt(0)) % 1000000007;
  }
  console.log(digest, options);
}
