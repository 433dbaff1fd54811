// Where a turn tests for liveness decides which unreferenced callbacks still run.
setTimeout(() => console.log('overdue timer'), 40).unref();
setImmediate(() => {
  console.log('immediate');
  const end = Date.now() + 90;
  while (Date.now() < end);
});
