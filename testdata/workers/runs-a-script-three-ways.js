// The same script gives its output and status through execFile, spawnSync and a pipe that is read by lines.
const { execFile, spawn, spawnSync } = require('node:child_process');
const { promisify } = require('node:util');
const readline = require('node:readline');
const script = require.resolve('./lib/lint.js');

async function main() {
  try {
    await promisify(execFile)('node', [script, 'a.js', 'bad.js']);
  } catch (error) {
    console.log('lint failed:', error.code, JSON.stringify(error.stdout), error.stderr.trim());
  }
  const { status, stdout } = spawnSync(process.execPath, [script, 'b.js'], { encoding: 'utf8' });
  console.log('sync', status, stdout.trim());
  const child = spawn(process.execPath, [script, 'c.js', 'd.js'], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of readline.createInterface({ input: child.stdout })) console.log('>', line);
  console.log('done');
}
main();
