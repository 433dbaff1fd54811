// The pipes of a program that cannot start still end, and close waits for them.
const { spawn, execFile, spawnSync } = require('child_process');
const child = spawn('./lib/absent', ['a'], { cwd: __dirname });
child.on('error', (error) => console.log(error.message, error.errno, error.syscall, error.path, error.spawnargs));
child.on('close', (code, signal) => console.log('close', code, signal));
for (const name of ['stdin', 'stdout', 'stderr']) {
  for (const event of ['end', 'close']) child[name].on(event, () => console.log(name, event));
}
setImmediate(() => console.log('immediate', child.exitCode, child.kill()));
execFile('./lib/absent', { cwd: __dirname }, (error, output) => console.log(error.code, error.cmd, [output]));
const { error, ...rest } = spawnSync('./lib/absent', { cwd: __dirname });
console.log(error.message, rest);
