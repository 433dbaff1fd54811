// rejectionHandled follows the ticks and microtasks of a late handler.
process.on('unhandledRejection', (r, p) => { console.log('unhandled', r); setTimeout(() => { p.catch(() => console.log('caught')); process.nextTick(() => console.log('tick')); }, 30); });
process.on('rejectionHandled', () => console.log('handled'));
Promise.reject('x');
