const assert = require('assert');

process
  .on('unhandledRejection', (e) => console.log('unhandled', e.message))
  .on('rejectionHandled', () => console.log('handled'))
  .on('uncaughtExceptionMonitor', (e, o) => console.log('monitor', o))
  .on('uncaughtException', (e) => console.log(e.code));
const p = Promise.reject(new Error('x'));
setTimeout(() => {
  p.catch(() => console.log('catch'));
  assert.strictEqual(1, 2);
}, 20);
