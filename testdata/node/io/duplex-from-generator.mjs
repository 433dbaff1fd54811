import { Duplex } from 'node:stream';
const d = Duplex.from(async function* (s) {
  for await (const c of s) yield c + '?';
});
d.on('data', (c) => console.log(c)).on('end', () => console.log('end'));
d.end('a');
