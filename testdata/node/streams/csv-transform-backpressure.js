// A slow destination pauses the pipe, so the transform runs only as far ahead as its buffers allow.
const { Readable, Transform, Writable, pipeline } = require('stream');
class Parser extends Transform {
  constructor() {
    super({ objectMode: true, highWaterMark: 1 });
  }
  _transform(line, encoding, done) {
    console.log('parse', line);
    done(null, line.split(','));
  }
  _flush(done) {
    done(null, ['total']);
  }
}
const lines = ['a,1', 'b,2', 'c,3', 'd,4'];
const source = new Readable({ objectMode: true, highWaterMark: 1, read() { this.push(lines.shift() || null); } });
const database = new Writable({
  objectMode: true,
  highWaterMark: 1,
  write(row, encoding, done) {
    console.log('insert', row);
    setImmediate(done);
  },
});
source.on('pause', () => console.log('source paused'));
pipeline(source, new Parser(), database, (error) => console.log('done', error));
