// All readers of descriptor 0 share one position.
const fs = require('fs');
const start = Buffer.alloc(2);
console.log(fs.readSync(0, start, 0, 2, null), start);
console.log(fs.readFileSync(0, 'utf8').split('\n'));
process.stdin.on('data', () => console.log('data')).on('end', () => console.log('end'));
