// The label latin1 stands for windows-1252.
const latin = new TextDecoder('latin1');
console.log(latin.encoding, latin.decode(new Uint8Array([99, 97, 102, 233])));
console.log(new TextDecoder('utf-16be').decode(new Uint8Array([254, 255, 0, 104, 0, 105])));
