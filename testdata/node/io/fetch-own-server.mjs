import http from 'node:http';
import { once } from 'node:events';
const s = http
  .createServer((q, r) => {
    if (q.url === '/old') r.writeHead(302, { location: '/new' }).end();
    else if (q.url === '/new') r.end('[1]');
  })
  .listen(0);
await once(s, 'listening');
const base = `http://localhost:${s.address().port}`;
const r = await fetch(base + '/old');
console.log(r.redirected, await r.json());
await fetch(base + '/hang', { signal: AbortSignal.timeout(200) }).catch((e) => console.log(e.name));
s.closeAllConnections();
s.close();
