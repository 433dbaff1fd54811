// A build script awaits each step in turn, stops at the first that fails, and always cleans up.
import { spawn } from 'node:child_process';

function run(command, args) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args);
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    child.once('error', reject);
    child.once('close', (code) => (code === 0 ? resolve() : reject(new Error(`${command} failed: ${errors}`))));
  });
}

const steps = { lint: ['true', []], test: ['sh', ['-c', 'echo broken >&2; exit 2']], pack: ['true', []] };
try {
  for (const [name, [command, args]] of Object.entries(steps)) {
    console.log(`> ${name}`);
    await run(command, args);
  }
  console.log('build ok');
} catch {
  console.log('build failed');
  process.exitCode = 1;
} finally {
  console.log('cleaning up');
}
