const stream = require('stream');

class Db extends stream.Writable {
  _construct(cb) {
    console.log('open');
    setTimeout(cb, 20);
  }
  _write(c, e, cb) {
    console.log('row');
    queueMicrotask(cb);
  }
  _destroy(e, cb) {
    console.log('destroy');
    setImmediate(cb, e);
  }
}
const d = new Db().on('close', () => console.log('close'));
d.write('a');
d.end('b', () => console.log('end'));
process.nextTick(() => console.log('tick'));
