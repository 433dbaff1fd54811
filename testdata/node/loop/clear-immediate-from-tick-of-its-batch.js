setImmediate(() => process.nextTick(() => clearImmediate(second)));
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
