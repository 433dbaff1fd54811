// Nothing orders a frame against a 0 ms timer.
setTimeout(() => console.log('timer'), 0);
requestAnimationFrame(() => console.log('frame'));
Promise.resolve().then(() => console.log('promise'));
