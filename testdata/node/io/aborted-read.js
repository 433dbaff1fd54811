// When a read with an aborted signal reports it.
const fs = require('fs');
const ac = new AbortController();
fs.promises.readFile(__filename, { signal: ac.signal }).catch((e) => console.log('later', e.name));
ac.abort();
fs.readFile(__filename, { signal: ac.signal }, (e) => console.log('already', e.name));
process.nextTick(() => console.log('tick')); console.log('sync');
