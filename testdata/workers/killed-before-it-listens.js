// A signal ends a child that has not yet added its listener, and an uncaught error reaches the parent as text.
const { spawn, spawnSync } = require('node:child_process');
const failed = spawnSync(process.execPath, ['-e', 'throw new Error("broken")'], { encoding: 'utf8' });
console.log(failed.status, failed.stderr.includes('broken'));
const child = spawn(process.execPath, ['-e', 'process.on("SIGTERM", () => {}); setTimeout(() => {}, 5000)']);
child.on('close', (code, signal) => console.log(code, signal));
child.kill();
