// A 0 ms timer set in a frame runs before the next frame.
setTimeout(() => requestAnimationFrame(() => {
  console.log('frame 1');
  requestAnimationFrame(() => console.log('frame 2'));
  setTimeout(() => console.log('timer'), 0);
  queueMicrotask(() => console.log('micro'));
}), 80);
