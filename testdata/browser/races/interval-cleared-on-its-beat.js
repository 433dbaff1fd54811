// Chrome's third tick ties with the timeout and is older, so it runs. Firefox's has drifted past it.
// @record-wait 300
const interval = setInterval(() => console.log('tick'), 100);
setTimeout(() => {
  clearInterval(interval);
  console.log('cleared');
}, 300);
