const stream = require('stream');

const p = new stream.PassThrough();
p.once('readable', () => {
  const c = p.read();
  console.log(`${c.subarray(0, 2)}`);
  p.unshift(c.subarray(2));
  p.on('data', (d) => console.log('body', `${d}`));
});
p.on('end', () => console.log('end'));
p.end('h:rest');
