console.log('waits starts');
process.nextTick(() => console.log('tick of waits'));
await new Promise((resolve) => setImmediate(resolve));
console.log('waits ends');
