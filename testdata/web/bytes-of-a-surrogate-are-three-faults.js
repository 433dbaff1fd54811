// Each byte that cannot continue a character is a fault of its own.
const points = (text) => [...text].map((c) => c.codePointAt(0).toString(16)).join(' ');
for (const bytes of [[0xed, 0xa0, 0x80], [0xed, 0x9f, 0xbf], [0x61, 0xed, 0xa0], [0xe0, 0x80, 0x61], [0xf0, 0x9f, 0x98]]) {
  console.log(points(new TextDecoder().decode(new Uint8Array(bytes))), '|', points(Buffer.from(bytes).toString()));
}
