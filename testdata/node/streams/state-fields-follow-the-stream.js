// The fields of _readableState and _writableState tell where a stream is in its life.
const { PassThrough, Writable } = require('stream');
const through = new PassThrough({ highWaterMark: 2 });
const set = (state, names) => names.split(' ').filter((name) => state[name]).join();
const show = (when) => {
  const r = through._readableState;
  const w = through._writableState;
  console.log(when, r.length, r.flowing, r.pipesCount,
    set(r, 'ended endEmitted readableListening resumeScheduled destroyed'), '|',
    w.length, w.corked, w.pendingcb, w.getBuffer().map((write) => write.chunk).join('+'),
    set(w, 'ending ended finished needDrain writing finalCalled prefinished decodeStrings'));
};
show('new');
through.cork();
through.write('ab');
through.write('cd');
show('corked');
through.uncork();
show('uncorked');
through.pipe(new Writable({ highWaterMark: 1, write(chunk, encoding, done) { setImmediate(done); } }));
show('piped');
through.end();
for (const event of ['data', 'finish', 'end']) through.on(event, () => show(event));
