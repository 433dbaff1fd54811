// The same values print differently from one major of Node to the next.
const loop = { name: 'loop' };
loop.self = loop;
class Point { constructor() { this.x = 1; this.y = 2; } }
class Point3 extends Point {}
console.log(1, 'after a number', ['nested']);
console.log('after a string', function named() {}, -0, [-0], Symbol('s'));
console.log([() => {}, async function wait() {}, function* each() {}, Point, Point3]);
console.log(new Map([['a', { b: 1 }]]), new Set([1, 'two']), new WeakSet(), new Map());
console.log(loop, new Point3(), Object.create(null), Point.prototype);
console.log({ [Symbol('key')]: 1, 'not-bare': "it's", escape: '\x01\x7f' });
console.log({ first: 'a fairly long piece of text', second: 'another long piece of text', third: [1, 2, 3] });
console.log(Array.from({ length: 30 }, (_, i) => i * i));
console.log({ a: { b: { c: { d: 1 } } }, list: [[[[1]]]], sparse: [1, , , 4] });
console.log(Promise.resolve({ done: true }), new Promise(() => {}), new Uint8Array(3), new ArrayBuffer(2));
console.log(new Map([[1, 2]]).entries(), new Set([1]).values(), new Proxy({ a: 1 }, {}));
console.log(new Number(1), new String('ab'), new Date(0), /a+/gi, (function () { return arguments; })(1));
console.log('%s|%d|%i|%c|%j|%%', { a: { b: 1 } }, '0x10', '1.9px', 'color: red', { a: [1] });
console.table([{ a: 1, b: 'x' }, { a: 1000 }]);
