// Warnings are emitted from ticks.
process.on('warning', (w) => console.log(w.name));
setTimeout(() => console.log('timer'), 2 ** 32);
process.emitWarning('old', 'DeprecationWarning', 'DEP1');
process.nextTick(() => console.log('tick'));
