const fs = require('fs');
const crypto = require('crypto');

fs.writeFileSync('h.txt', 'hash me');
const h = crypto.createHash('sha256').setEncoding('hex');
fs.createReadStream('h.txt', { highWaterMark: 3 })
  .on('open', () => console.log('open'))
  .on('data', (c) => console.log(c.toString()))
  .pipe(h)
  .on('finish', () => console.log(h.read()));
