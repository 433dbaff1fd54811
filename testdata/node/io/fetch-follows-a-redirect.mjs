// fetch asks the program's server again for the new location.
import http from 'node:http';
import { once } from 'node:events';
const server = http.createServer((req, res) => { console.log(req.url); if (req.url === '/old') res.writeHead(302, { location: '/new' }); res.end('body'); });
await once(server.listen(0, '127.0.0.1'), 'listening');
const response = await fetch(`http://127.0.0.1:${server.address().port}/old`);
console.log(response.status, response.redirected, await response.text());
server.close(); server.closeAllConnections();
