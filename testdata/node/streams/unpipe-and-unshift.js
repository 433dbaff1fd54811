// unpipe pauses the source, which then buffers.
const { PassThrough } = require('stream');
const a = new PassThrough({ encoding: 'utf8' }), b = new PassThrough();
b.on('pipe', () => console.log('pipe')).on('unpipe', () => console.log('unpipe')).on('data', (d) => console.log('b', String(d)));
a.on('pause', () => console.log('pause')).on('resume', () => console.log('resume'));
a.pipe(b, { end: false }); a.write('one');
setImmediate(() => { a.unpipe(b); a.write('two'); a.unshift('zero'); console.log(a.isPaused(), a.read()); });
