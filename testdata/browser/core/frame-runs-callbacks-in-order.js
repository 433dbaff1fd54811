// One frame runs the callbacks requested so far, with microtasks between. A new request waits for the next frame.
let time;
requestAnimationFrame((now) => {
  time = now;
  console.log('first');
  cancelAnimationFrame(cancelled);
  requestAnimationFrame(() => console.log('next frame'));
  queueMicrotask(() => console.log('microtask'));
  setTimeout(() => console.log('timer from the frame'), 0);
});
const cancelled = requestAnimationFrame(() => console.log('cancelled'));
requestAnimationFrame((now) => console.log('second, same time:', now === time));
