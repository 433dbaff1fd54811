// Each chunk of a file stream takes a poll, and destroy closes the file.
const s = require('fs').createReadStream(__filename, { start: 3, end: 20, highWaterMark: 4, encoding: 'utf8' });
let n = 0;
s.on('data', (d) => { console.log(d); if (++n === 2) { s.pause(); setTimeout(() => s.resume(), 50); } if (n === 3) s.destroy(new Error('enough')); });
s.on('error', (e) => console.log(e.message)).on('end', () => console.log('end')).on('close', () => console.log('close'));
