// fetch sends a body to the program's server, and an abort closes the server's response.
const http = require('http');
const stop = new AbortController();
const server = http.createServer(async (req, res) => {
  if (req.url === '/slow') { res.on('close', () => { console.log('gone', res.writableEnded); server.close(); server.closeAllConnections(); }); return stop.abort(); }
  let body = ''; for await (const chunk of req) body += chunk;
  res.setHeader('Content-Type', 'application/json'); res.end(JSON.stringify({ got: JSON.parse(body) }));
}).listen(0, async () => {
  const base = `http://localhost:${server.address().port}`;
  const res = await fetch(base, { method: 'POST', body: JSON.stringify({ a: 1 }) });
  console.log(res.headers.get('content-type'), await res.json());
  await fetch(base + '/slow', { signal: stop.signal }).catch((e) => console.log(e.name));
});
