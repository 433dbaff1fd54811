process.on('message', (job) => {
  if (job.type === 'stop') process.exit(3);
  process.send({ id: job.id, total: job.items.reduce((a, b) => a + b, 0) });
});
process.send('ready');
