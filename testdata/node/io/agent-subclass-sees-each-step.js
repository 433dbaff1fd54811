// A subclass of Agent is asked for each request, each new connection and each one that is kept.
const http = require('http');
class Watching extends http.Agent {
  addRequest(request, options) { console.log('request', request.path); super.addRequest(request, options); }
  createConnection(options, done) { console.log('connect', options.host); return super.createConnection(options, done); }
  keepSocketAlive(socket) { console.log('keep'); return super.keepSocketAlive(socket); }
  reuseSocket(socket, request) { console.log('reuse', request.path); super.reuseSocket(socket, request); }
}
const agent = new Watching({ keepAlive: true });
console.log(agent.getName({ host: 'a', port: 1 }), agent.protocol, agent.maxFreeSockets, new (require('https').Agent)().defaultPort);
const server = http.createServer((request, response) => response.end('ok')).listen(0, '127.0.0.1', () => {
  const get = (path) => http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (reply) => reply.resume());
  get('/first');
  agent.once('free', () => {
    get('/second');
    agent.once('free', () => { agent.destroy(); server.close(); });
  });
});
