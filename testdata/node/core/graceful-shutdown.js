const t = setInterval(() => {}, 1000);
process.once('SIGTERM', (s) => {
  console.log('got', s);
  clearInterval(t);
  process.exitCode = 3;
});
process.on('exit', (c) => console.log('exit', c));
setTimeout(() => process.emit('SIGTERM', 'SIGTERM'), 20);
