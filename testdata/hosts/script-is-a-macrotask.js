// On both hosts the whole script is one macrotask: nothing that it queues runs before its last line.
setTimeout(() => console.log('next macrotask'), 0);
Promise.resolve().then(() => console.log('microtask'));
for (let step = 1; step <= 2; step++) console.log('script', step);
