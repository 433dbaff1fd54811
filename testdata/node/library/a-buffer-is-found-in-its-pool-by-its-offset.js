// A small Buffer shares its ArrayBuffer with others, which does not show as long as its byteOffset goes with it.
const text = Buffer.from('hello');
console.log(new Uint8Array(text.buffer, text.byteOffset, text.length).join());
console.log(new TextDecoder().decode(text.buffer.slice(text.byteOffset, text.byteOffset + text.byteLength)));
console.log(structuredClone(Buffer.from('hi')).join(), Buffer.alloc(3).buffer.byteLength);
