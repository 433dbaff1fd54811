// Idle callbacks run in order, after a due timer.
// @record-wait 400
const dropped = requestIdleCallback(() => console.log('dropped'));
requestIdleCallback((d) => {
  console.log('idle 1', d.didTimeout, d.timeRemaining() <= 50, typeof d.timeRemaining());
  Promise.resolve().then(() => console.log('micro'));
  requestIdleCallback(() => console.log('idle 3'));
});
requestIdleCallback(() => console.log('idle 2'));
cancelIdleCallback(dropped);
setTimeout(() => console.log('timer'), 0);
