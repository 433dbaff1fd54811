// A write to standard output is done at once and calls back from a tick.
process.stdout.write('a\n', () => console.log('written'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('micro'));
require('fs').writeSync(1, 'direct\n');
require('stream').Readable.from(['x\n', 'y\n']).on('end', () => console.log('end')).pipe(process.stdout);
