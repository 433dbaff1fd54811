// exec usually calls back from the close phase, so a timer can beat an immediate, unlike after a file callback.
require('child_process').exec('true', () => {
  setTimeout(() => console.log('timeout'));
  setImmediate(() => console.log('immediate'));
  const until = Date.now() + 3;
  while (Date.now() < until);
});
