// Length-prefixed frames arrive in pieces that split headers and characters.
const EventEmitter = require('events');
const { StringDecoder } = require('string_decoder');

function frame(type, text) {
  const body = Buffer.from(text);
  const header = Buffer.alloc(3);
  header.writeUInt8(type, 0);
  header.writeUInt16BE(body.length, 1);
  return Buffer.concat([header, body]);
}

const parser = new EventEmitter();
let pending = Buffer.alloc(0);
parser.on('data', (chunk) => {
  pending = Buffer.concat([pending, chunk]);
  while (pending.length >= 3 && pending.length >= 3 + pending.readUInt16BE(1)) {
    const end = 3 + pending.readUInt16BE(1);
    parser.emit('frame', pending[0], pending.slice(3, end));
    pending = pending.slice(end);
  }
});
parser.on('frame', (type, body) => {
  const decoder = new StringDecoder('utf8');
  const pieces = [...body].map((byte) => decoder.write(Buffer.from([byte])));
  queueMicrotask(() => console.log('frame', type, body, body.toString('base64'), pieces));
});

const wire = Buffer.concat([frame(1, 'hi'), frame(2, '€5'), frame(3, '')]);
console.log(wire.toString('hex'), wire.indexOf('5'), JSON.stringify(wire.slice(0, 2)));
for (let offset = 0; offset < wire.length; offset += 4) {
  setImmediate(() => {
    console.log('chunk at', offset);
    parser.emit('data', wire.slice(offset, offset + 4));
  });
}
