// Generators, destructuring, spread and exceptions.
function* pairs(count) {
  for (let i = 0; i < count; i++) yield [i, { weight: i % 7, tags: [i & 3, i & 5] }];
}
function* heavy(source) {
  for (const [id, { weight, tags }] of source) if (weight > 2) yield { id, weight, tag: Math.max(...tags) };
}
let sum = 0;
for (const { id, ...rest } of heavy(pairs(600000))) {
  try {
    if (id % 1000 === 0) throw new RangeError('round');
    sum = (sum * 31 + rest.weight + rest.tag) % 1000000007;
  } catch (error) {
    sum += error.message.length;
  }
}
console.log(sum);
