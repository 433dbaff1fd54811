// Writes in a row with the same callback are reported in one tick, ahead of a tick that was queued between them.
const done = () => console.log('written');
process.stdout.write('a\n', done);
process.nextTick(() => console.log('tick 1'));
process.stdout.write('b\n', done);
process.nextTick(() => console.log('tick 2'));
process.stdout.write('c\n', () => console.log('own callback'));
