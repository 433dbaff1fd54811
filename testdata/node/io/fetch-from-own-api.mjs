// fetch reaches the program's own server with exact bodies, and an abort rejects it.
import { once } from 'node:events';
import { createServer } from 'node:http';

const server = createServer(async (request, response) => {
  if (request.url === '/never') return;
  let body = '';
  for await (const chunk of request) body += chunk;
  console.log('server', request.method, request.url, body);
  response.statusCode = body ? 200 : 404;
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ echo: body }));
});
await once(server.listen(0), 'listening');
const base = `http://localhost:${server.address().port}`;

const posted = await fetch(`${base}/echo`, { method: 'POST', body: 'hi' });
console.log(posted.ok, posted.headers.get('content-type'), await posted.json());
const missing = await fetch(`${base}/none`);
console.log(missing.status, missing.statusText, await missing.text());
await fetch(`${base}/never`, { signal: AbortSignal.timeout(100) }).catch((error) => console.log(error.name));
server.closeAllConnections();
server.close(() => console.log('closed'));
