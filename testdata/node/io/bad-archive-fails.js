// A failed gunzip calls back from the poll phase.
const zlib = require('zlib');
zlib.gunzip(Buffer.from('not gzip'), (e) => { console.log(e.code, e.message); setImmediate(() => console.log('immediate')); process.nextTick(() => console.log('tick')); });
