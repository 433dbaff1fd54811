const block = (ms) => { const end = Date.now() + ms; while (Date.now() < end); };
const head = setTimeout(() => console.log('head'), 50);
setTimeout(() => console.log('90 ms'), 90);
block(80);
setTimeout(() => console.log('50 ms, due at 130'), 50);
clearTimeout(head);
block(100);
