// Each option of util.inspect, and objects that print themselves.
const { inspect, format, formatWithOptions } = require('util');
const data = { z: [1, 2, 3, { deep: { deeper: {} } }], get a() { return 'got'; }, text: 'one\ntwo '.repeat(12) };
console.log(inspect(data, { depth: 0 }), inspect(data, { depth: null, sorted: true }));
console.log(inspect(data, { compact: false }));
console.log(inspect(data, { compact: true, breakLength: 40 }));
console.log(inspect(data, { compact: 1, getters: true, maxArrayLength: 2, maxStringLength: 5 }));
console.log(inspect(data, { breakLength: Infinity }), inspect([1, 2], true), inspect(data, false, -1));
console.log(JSON.stringify(inspect([1, 'a', null, undefined, true, () => {}, new Date(0)], { colors: true })));
console.log(inspect([1234567.12345, -1000, 12345678n], { numericSeparator: true }));
console.log(inspect(new Proxy([1], { get: Reflect.get }), { showProxy: true }));
console.log(format('%o', [1, { f() {} }]), formatWithOptions({ depth: 0 }, '%O', { a: {} }));
class Money {
  get cents() { return 5; }
  [inspect.custom](depth, options, inner) { return `Money<${depth}, ${inner({ a: {} }, { ...options, depth: 0 })}>\nsecond line`; }
}
console.log({ price: new Money(), as: { [inspect.custom]: () => ({ other: 'object' }) } });
console.dir(new Money(), { showHidden: true });
inspect.defaultOptions.depth = 0;
console.log({ a: { b: 1 } });
