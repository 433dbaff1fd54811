// A readable listener pulls exact sizes; read() without a size gives one chunk on Node 26 and all before.
const { Readable } = require('stream');
const frames = new Readable({ read() {} });
frames.on('readable', () => {
  console.log('readable', frames.readableLength, frames.readableFlowing);
  const header = frames.read(2);
  if (header) console.log('header', String(header), 'rest', String(frames.read()));
});
frames.on('end', () => console.log('end'));
for (const part of ['a', 'bcd', 'ef']) frames.push(part);
setImmediate(() => frames.push(null));
