// Streams refuse unknown encodings, impossible sizes and stages that give nothing to read.
const { Duplex, Readable, Transform, Writable, compose, pipeline } = require('stream');
const attempt = (f) => { try { f(); console.log('accepted'); } catch (e) { console.log(e.code, e.message); } };
attempt(() => new Writable({ decodeStrings: false, write() {} }).write('a', 'utf9'));
attempt(() => new Writable({ decodeStrings: false, write() {} }).write('a', 'buffer'));
attempt(() => new Writable().setDefaultEncoding({}));
attempt(() => new Readable({ defaultEncoding: 'utf9' }));
attempt(() => new Duplex({ highWaterMark: Infinity }));
attempt(() => new Readable({ read() {} }).read(2 ** 30 + 1));
attempt(() => Readable.from([1]).drop(-1));
attempt(() => pipeline(() => 1, new Writable(), () => {}));
attempt(() => pipeline(['a'], () => [], new Writable(), () => {}));
attempt(() => pipeline(['a'], () => {}, () => {}));
attempt(() => compose());
console.log(new Transform({ readableHighWaterMark: 0 }).writableHighWaterMark);
