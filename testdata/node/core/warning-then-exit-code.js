const util = require('util');

process.on('warning', (w) => console.log(w.name, w.code, w.detail));
process.emitWarning('low', { type: 'Disk', code: 'D1', detail: 'x' });
util.callbackify(async () => {
  throw null;
})((e) => {
  console.log(e.code);
  process.exitCode = 2;
});
process.once('beforeExit', (c) => console.log('before', c));
