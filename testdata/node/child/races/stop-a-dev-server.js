// A server is started, used once it says that it is ready, and stopped, by force if it takes too long.
const { spawn } = require('child_process');
const { once } = require('events');

async function main() {
  const server = spawn('sh', ['-c', 'echo listening; exec sleep 5'], { stdio: ['ignore', 'pipe', 'ignore'] });
  await new Promise((resolve) => {
    server.stdout.on('data', (data) => {
      if (data.toString().includes('listening')) resolve();
    });
  });
  console.log('server is up');
  const force = setTimeout(() => server.kill('SIGKILL'), 1000);
  server.kill('SIGTERM');
  const [code, signal] = await once(server, 'exit');
  clearTimeout(force);
  console.log('server stopped', code, signal);
}
main();
