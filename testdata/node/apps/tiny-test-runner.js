// A test runner awaits each case in turn, reports assertion failures, and fails the process.
const assert = require('assert').strict;

const cases = [];
const test = (name, body) => cases.push({ name, body });

test('deep equality', () => assert.deepEqual({ ids: new Set([1, 2]), at: new Date(0) }, { ids: new Set([2, 1]), at: new Date(0) }));
test('types matter', () => assert.notDeepEqual([1], ['1']));
test('a wrong sum', () => assert.equal(1 + 1, 3));
test('throws', () => assert.throws(() => JSON.parse('{'), SyntaxError));
test('fails to throw', () => assert.throws(() => {}, TypeError));
test('rejects', () => assert.rejects(Promise.reject(new RangeError('too far')), { name: 'RangeError', message: /far/ }));
test('fails to reject', () => assert.rejects(async () => 'fine'));
test('a message', () => assert.ok(cases.length > 100, 'too few cases'));

(async () => {
  for (const { name, body } of cases) {
    try {
      await body();
      console.log('ok', name);
    } catch (error) {
      console.log('not ok', name, error.code, error.operator, JSON.stringify(error.message));
      process.exitCode = 1;
    }
  }
})();
(async () => {
  for (let beat = 1; beat <= 14; beat++) console.log('beat', await beat);
})();
