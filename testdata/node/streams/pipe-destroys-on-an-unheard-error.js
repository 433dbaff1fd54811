// An error that only the pipe hears destroys the destination, which then emits it again.
const { Readable, Writable } = require('stream');
const sink = new Writable({ destroy(error, done) { console.log('destroy', error.message); done(); } });
new Readable({ read() { sink.emit('error', new Error('lost')); } }).pipe(sink);
console.log(sink.eventNames().join());
sink.on('unpipe', (source, notice) => console.log('unpipe', notice)).on('close', () => console.log('close'));
