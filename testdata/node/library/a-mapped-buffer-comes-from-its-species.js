process.on('warning', warning => console.log(warning.code));
const bytes = Buffer.from('abc');
console.log(bytes.map(byte => byte + 1), bytes.filter(byte => byte > 97));
const FastBuffer = Buffer[Symbol.species];
console.log(new FastBuffer(bytes.buffer, bytes.byteOffset + 1, 2), bytes instanceof FastBuffer);
console.log(new Uint8Array(bytes.buffer, bytes.byteOffset, 3).subarray(1).join());
