// A forked child says that it is ready, answers two jobs, and exits with a status of its own.
const { fork } = require('child_process');
const path = require('path');
const child = fork(path.join(__dirname, 'lib', 'compute.js'));
child.on('spawn', () => console.log('spawned', child.connected));
child.on('message', (message) => {
  if (message === 'ready') {
    child.send({ id: 1, items: [1, 2] });
    child.send({ id: 2, items: [3, 4] });
    return;
  }
  console.log('result', message);
  if (message.id === 2) child.send({ type: 'stop' });
});
child.on('exit', (code, signal) => console.log('exit', code, signal));
child.on('close', (code) => console.log('close', code));
console.log('forked');
