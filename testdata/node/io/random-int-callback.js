const crypto = require('crypto');

crypto.randomInt(10, (err, n) => console.log('int', err, typeof n));
process.nextTick(() => console.log('tick'));
console.log('sync');
