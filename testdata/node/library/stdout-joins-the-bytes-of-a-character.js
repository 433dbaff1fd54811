// The bytes of one character may come in several writes. The halves of a surrogate pair are encoded apart, and so are lost.
const { Readable } = require('node:stream');
const bytes = Buffer.from('é€😀\n');
process.stdout.write(bytes.subarray(0, 1));
console.log('cut off');
process.stdout.write('😀'[0]);
process.stdout.write('\n');
Readable.from([...bytes].map((byte) => Buffer.of(byte))).pipe(process.stdout);
