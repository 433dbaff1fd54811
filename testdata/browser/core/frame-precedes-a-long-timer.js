// A frame and an idle callback come long before a timer of half a second.
// @record-wait 800
setTimeout(() => console.log('timer'), 500);
requestAnimationFrame(() => {
  console.log('frame');
  requestIdleCallback((deadline) => console.log('idle', deadline.didTimeout, deadline.timeRemaining() <= 50));
});
