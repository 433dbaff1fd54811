// noDeprecation drops a deprecation warning, and throwDeprecation throws it from a tick.
process.on('warning', (warning) => console.log('warning', warning.message));
process.on('uncaughtException', (error) => console.log('thrown', error.message));
process.noDeprecation = true;
process.emitWarning('dropped', 'DeprecationWarning');
process.emitWarning('plain');
process.noDeprecation = false;
process.throwDeprecation = true;
process.emitWarning('fatal', 'DeprecationWarning');
process.on('exit', () => console.log(process._exiting));
console.log(process._exiting);
