const t = setInterval(() => {}, 1000);
process.on('SIGINT', (s) => {
  console.log(s);
  clearInterval(t);
});
process.kill(process.pid, 'SIGINT');
process.nextTick(() => console.log('tick'));
