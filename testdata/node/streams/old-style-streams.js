// A plain emitter can be piped, wrapped and awaited as a stream.
const { Stream, Readable, Writable, finished, pipeline } = require('stream');
const log = (...what) => () => console.log(...what);
const old = Object.assign(new Stream(), { readable: true, pause: log('paused'), resume: log('resumed') });
const sink = Object.assign(new Stream(), { writable: true });
sink.write = (chunk) => (console.log('write', chunk), false);
sink.end = () => { sink.writable = false; sink.emit('end'); };
sink.on('pipe', log('pipe'));
finished(sink, { readable: false }, (error) => console.log('sink done', error));
old.pipe(sink);
const modern = new Readable({ objectMode: true }).wrap(old);
pipeline(modern, new Writable({ objectMode: true, write(chunk, _, done) { console.log('got', chunk); done(); } }),
  (error) => console.log('pipeline', error));
old.emit('data', 'a');
sink.emit('drain');
old.emit('end');
console.log(sink.listenerCount('drain'), sink.listenerCount('error'));
process.nextTick(log('tick'));
