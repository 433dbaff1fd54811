// Standard input is read in the thread pool, so its data can come before or after an immediate.
process.stdin.on('data', () => console.log('data')).on('end', () => console.log('end'));
setImmediate(() => console.log('immediate'));
