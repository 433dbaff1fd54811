// assert.rejects awaits twice, which costs more on Node 10.
const assert = require('assert');
assert.rejects(Promise.reject(new TypeError('x')), TypeError).then(() => console.log('rejects'));
assert.doesNotReject(async () => {}).then(() => console.log('does not'));
let p = Promise.resolve(); for (let i = 1; i < 7; i++) p = p.then(() => console.log(i));
try { assert.equal(1, 2); } catch (e) { console.log(e.code, e.message, e.operator); }
