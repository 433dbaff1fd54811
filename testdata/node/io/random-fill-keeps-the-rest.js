// randomFill changes only the elements that it is asked to, and gives the same array back.
const { randomFill, randomFillSync } = require('crypto');
const bytes = new Uint8Array([1, 2, 3, 4]);
console.log(randomFillSync(bytes, 1, 2) === bytes, bytes[0], bytes[1] < 256, bytes[3]);
randomFill(Buffer.alloc(8), (error, filled) => console.log(error, filled.length));
console.log('started');
