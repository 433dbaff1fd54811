const assert = require('assert');

for (const f of [
  () => assert.strictEqual('pending', 'complete'),
  () => assert.notStrictEqual(1, 1),
  () => assert.throws(() => {}),
  () => assert.ifError(new Error('x')),
])
  try {
    f();
  } catch (e) {
    console.log(e.operator, e.message.split('\n')[0]);
  }
try {
  assert.deepStrictEqual({ a: 1 }, { a: 2 });
} catch (e) {
  console.log(e.message.split('\n')[0]);
}
