// An abort kills the child and emits error inside the call; exec then calls back without waiting for the exit.
const { spawn, exec } = require('child_process');
const controller = new AbortController();
const { signal } = controller;
spawn('sleep', ['5'], { signal, stdio: 'ignore' })
  .on('error', (error) => console.log('error', error.name))
  .on('close', (code, name) => console.log('close', code, name));
exec('exec sleep 5', { signal }, (error) => console.log('callback', error.code, error.cmd));
controller.abort();
console.log('aborted');
