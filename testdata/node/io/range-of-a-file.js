const fs = require('fs');

fs.writeFileSync('range.txt', '0123456789');
const r = fs.createReadStream('range.txt', { start: 2, end: 7, highWaterMark: 2, encoding: 'utf8' });
r.on('close', () => console.log('close', r.bytesRead));
(async () => {
  for await (const c of r) {
    console.log(c);
    if (c === '45') break;
  }
  console.log(r.destroyed);
})();
