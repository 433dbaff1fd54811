// A service cleans up on a signal, flushes once more in beforeExit, and leaves with its own exit code.
const heartbeat = setInterval(() => console.log('heartbeat'), 5000);
let flushed = false;

async function shutdown(signal) {
  console.log('received', signal);
  clearInterval(heartbeat);
  for (const part of ['http', 'database']) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    console.log('closed', part);
  }
  process.exitCode = 143;
}

process.once('SIGTERM', shutdown);
process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  if (!flushed) setImmediate(() => console.log('logs flushed', (flushed = true)));
});
process.on('exit', (code) => {
  console.log('exit', code);
  setTimeout(() => console.log('never'), 0);
  process.nextTick(() => console.log('never either'));
});

process.kill(process.pid, 'SIGTERM');
console.log('started');
