// An error in the middle of a pipeline destroys every stream before the callback hears of it.
const { PassThrough, Transform, Writable, pipeline } = require('stream');
const streams = {
  source: new PassThrough(),
  check: new Transform({ transform: (chunk, encoding, done) => done(String(chunk) === 'bad' ? new Error('bad') : null, chunk) }),
  sink: new Writable({ write: (chunk, encoding, done) => done(console.log('stored', String(chunk))) }),
};
for (const [name, stream] of Object.entries(streams)) {
  for (const event of ['error', 'finish', 'close']) stream.on(event, () => console.log(name, event));
}
pipeline(...Object.values(streams), (error) => console.log('pipeline', error.message));
streams.source.write('good');
setImmediate(() => streams.source.write('bad'));
