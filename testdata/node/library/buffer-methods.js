// Buffers share memory when sliced, and convert between encodings as Node does for imperfect input.
const show = (...values) => console.log(values.map(String).join(' '));
const text = Buffer.from('héllo wörld');
const part = text.slice(1, -5);
part[2] = 76;
show(text, text.length, text.toString('latin1', 0, 3), text.toString('ascii', 0, 3), text.toString('utf8', 2, 4));
show(Buffer.from('aGk_ =x', 'base64').toString('hex'), Buffer.from('4142zz43', 'hex'), Buffer.from('\ud800').toString('hex'));
show(Buffer.from('hi', 'utf16le').toString('hex'), Buffer.byteLength('€'), Buffer.byteLength('aGk=', 'base64'));
show(Buffer.alloc(5, 'ab'), Buffer.alloc(3).fill(65, 1).toString('hex'), Buffer.from([256, -1, '7']).toString('hex'));
const target = Buffer.alloc(4, '.');
show(target.write('a€€', 0), target.write('€', 2), text.copy(target, 3), target.toString('hex'));
show(text.indexOf('l'), text.lastIndexOf('l'), text.includes(Buffer.from('wö')), text.indexOf(111, -7));
show(text.equals(Buffer.from(text)), Buffer.compare(Buffer.from([1]), Buffer.from([200])), text.compare(part));
const numbers = Buffer.alloc(8);
numbers.writeInt32LE(-2);
numbers.writeUIntBE(0x10203, 4, 3);
show(numbers.toString('hex'), numbers.readUInt32LE(0), numbers.readIntLE(0, 3), numbers.readInt8(1), numbers.readFloatBE(4) > 0);
console.log(numbers.map((byte) => byte & 1), Buffer.alloc(0), Buffer.alloc(52), { nested: part });
show(Buffer.isBuffer(new Uint8Array(1)), text instanceof Uint8Array, Buffer.concat([text, part], 3).length);
for (const bad of [() => numbers.readInt32LE(6), () => numbers.writeUInt8(256), () => text.toString('utf9')]) {
  try {
    bad();
  } catch (error) {
    show(error.code, error.message);
  }
}
