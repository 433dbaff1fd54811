// A billion rounds surely take a millisecond, so the timer is due before the first check phase.
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
for (var i = 0; i < 1e9; i++);
console.log(i);
