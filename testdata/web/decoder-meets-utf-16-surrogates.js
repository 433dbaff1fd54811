const decode = (encoding, ...bytes) => escape(new TextDecoder(encoding).decode(new Uint8Array(bytes)));
console.log('pair', decode('utf-16le', 0x3d, 0xd8, 0, 0xde), decode('utf-16be', 0xd8, 0x3d, 0xde, 0));
console.log('lone', decode('utf-16le', 0x3d, 0xd8, 65, 0), decode('utf-16le', 0, 0xde, 65, 0));
console.log('cut', decode('utf-16le', 65, 0, 0x3d, 0xd8), decode('utf-16le', 65, 0, 66));
const decoder = new TextDecoder('utf-16le');
for (const byte of [0x3d, 0xd8, 0, 0xde]) console.log(decoder.decode(new Uint8Array([byte]), { stream: true }).length);
