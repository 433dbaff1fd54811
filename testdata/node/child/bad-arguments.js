// Arguments are checked before anything starts.
const cp = require('child_process');
const calls = [
  () => cp.spawn(),
  () => cp.spawn(''),
  () => cp.spawn('true', 'a'),
  () => cp.spawn('true', [], 'a'),
  () => cp.spawn('true', { stdio: 'loud' }),
  () => cp.spawn('true', { stdio: ['ipc', 'ipc'] }),
  () => cp.spawn('true', { timeout: -1 }),
  () => cp.spawn('true', { killSignal: 'SIGNOPE' }),
  () => cp.exec(1),
  () => cp.execFile('true', [], {}, 1),
  () => cp.fork('a.js', { stdio: ['pipe'] }),
  () => cp.spawnSync('true', { stdio: ['ipc'] }),
];
for (const call of calls) {
  try {
    call();
  } catch (error) {
    console.log(error.code);
  }
}
