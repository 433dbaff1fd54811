// Timers that one script sets go by their delays, even when those are only a few milliseconds apart.
setTimeout(() => console.log('100 ms'), 100);
setTimeout(() => console.log('10 ms'), 10);
setTimeout(() => console.log('0 ms'), 0);
setTimeout(() => console.log('20 ms'), 20);
