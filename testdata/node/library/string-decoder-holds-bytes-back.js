// A decoder tells how much of a character it holds, and can be set up on any object.
const { StringDecoder } = require('string_decoder');
function Legacy(encoding) { StringDecoder.call(this, encoding); }
Legacy.prototype = StringDecoder.prototype;
for (const [encoding, pieces] of [
  ['utf8', ['61f09f', '98', '80e2', '61']],
  ['utf16le', ['61', '003dd8', '00', 'de', '3dd800']],
  ['base64', ['01', '020304', '05']],
]) {
  const decoder = new Legacy(encoding);
  for (const piece of pieces) {
    const text = decoder.write(Buffer.from(piece, 'hex'));
    console.log(text.length, decoder.lastNeed, decoder.lastTotal, decoder.lastChar.toString('hex'));
  }
}
