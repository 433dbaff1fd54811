// assert.throws refuses an expectation that cannot be meant, and wants each expected property to exist.
const assert = require('assert');
const attempt = (f) => { try { f(); console.log('passed'); } catch (e) { console.log(e.code); } };
const fail = () => { throw new Error('text'); };
for (const expected of [5, 'text', 'other', {}, { extra: undefined }]) attempt(() => assert.throws(fail, expected));
attempt(() => assert.doesNotThrow(fail, { message: 'text' }));
attempt(() => assert.deepStrictEqual(Object.assign(/a/g, { lastIndex: 1 }), /a/g));
