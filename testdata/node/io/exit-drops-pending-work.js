// process.exit in an I/O callback drops ticks, immediates and other requests.
const fs = require('fs');
process.once('beforeExit', () => fs.stat(__filename, () => {
  fs.readFile(__filename, () => console.log('never')); setImmediate(() => console.log('never')); process.nextTick(() => console.log('never'));
  try { process.exit(2); } finally { console.log('never'); }
}));
process.on('exit', (code) => console.log('exit', code, process.exitCode));
