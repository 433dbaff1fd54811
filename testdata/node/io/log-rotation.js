const fs = require('fs');

const w = fs.createWriteStream('app.log', { flags: 'w', highWaterMark: 4 });
for (const n of ['open', 'ready', 'drain', 'finish', 'close']) w.on(n, () => console.log(n));
console.log(w.write('12345', () => console.log('written')));
w.once('drain', () => w.end('6', () => console.log('ended', w.bytesWritten)));
