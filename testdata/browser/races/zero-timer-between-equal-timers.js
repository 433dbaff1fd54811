// Firefox may fit a fresh 0 ms timer between two timers of equal delay.
setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('fresh'), 0);
}, 60);
setTimeout(() => console.log('second'), 60);
