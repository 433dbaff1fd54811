// A socket is an async iterable and a stage of a pipeline.
import net from 'node:net';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
const server = net.createServer({ allowHalfOpen: true }, (s) => pipeline(s, async function* (source) { for await (const c of source) yield String(c).toUpperCase(); }, s).then(() => console.log('served'), (e) => console.log(e.code)));
await once(server.listen(0, '127.0.0.1'), 'listening');
const client = net.connect(server.address().port, '127.0.0.1');
client.write('abc');
for await (const chunk of client) { console.log(String(chunk)); client.end(); }
console.log('done'); server.close();
